# What --topic and --subject take, besides the ids and the names that labels.yaml shows.
work: [career, business]
journey: [travel]
together: [relationship]
hoping: [crush, dating]
parted: [ex]
study: [exam, studies]
