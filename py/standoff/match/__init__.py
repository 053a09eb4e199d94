"""The running fight as its callers meet it: who may do what, and who may know what."""
