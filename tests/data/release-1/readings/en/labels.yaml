dealt: The deal
