"""The rule sets. Only `registry` names them all."""
