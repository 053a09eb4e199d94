"""What is kept between visits, and what travels between devices."""
