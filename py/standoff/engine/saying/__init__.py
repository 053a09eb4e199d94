"""What a rule says of people: phrases, outcomes and cards."""
