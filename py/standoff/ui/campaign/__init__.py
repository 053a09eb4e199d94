"""Everything between fights: the first screen, the roster, sharing and backups."""
