"""Building and serving the site. Runs on the host, and is never shipped to the browser."""
