"""What every rule set shares. Nothing here names a game or touches the browser."""
