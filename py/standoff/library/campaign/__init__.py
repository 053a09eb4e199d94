"""What has happened to each character, and to each party."""
