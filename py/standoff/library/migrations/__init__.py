"""All that is needed only to read what earlier formats stored."""
