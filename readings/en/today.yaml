# What `divination today` asks. It must be heard as a question about the day.
question: What does today hold?
