"""What travels: links, files and backups."""
