"""What was asked: its subject, form and matter, and the care that it needs."""
