# Whether to go freelance or self-employed. The trade, the present employment and whether there are clients are not known.
doing: "going freelance"
"yes": "The cards lean towards your going freelance, one client at a time."
almost: "Freelancing could suit you, once you have some work lined up."
not-yet: "It is a little soon to rely on freelancing for a living."
"no": "The cards lean against going freelance as things stand, though the choice is yours."
advice: "Work out how many paid days a month you would need."
out:
  steadiness:
    with: doubt
    why: "You have the habits that make self-employment work."
    for: "You are reliable without being watched. Clients will overlook a good deal in a freelancer who delivers on the day, and they come back to one."
    against: "The doubt about whether you could manage without an employer is fading, as you notice how much of your work you already organise yourself."
    close: "So let one job, delivered on the day, answer what remains of the doubt. Look for a small commission that fits around your present commitments, and agree the fee in writing."
  support:
    with: means
    why: "Working for yourself need not mean working without anybody."
    for: "You have useful people around you, and freelancers live on such connections: one passes on a job, another knows what to charge."
    against: "The business of tax and invoices is looking less forbidding. It is a short list of chores, and people with no gift for figures get through it every year."
    close: "One of those people could take you through the list over a coffee. Ask somebody self-employed what they wish they had set up before their first invoice."
  openness:
    with: past
    why: "The variety of freelance work would suit the way your mind runs."
    for: "You adapt quickly, and a new client with a new problem is more likely to interest you than to alarm you."
    against: "The old belief that only a regular post counts as a proper job is loosening. You are beginning to judge work by whether it pays and whether you like it."
    close: "One new client would let you apply both tests. Try a single piece of freelance work before you give anything up."
failed:
  means:
    with: clarity
    why: "Freelance money arrives when it likes, and your bills will go on arriving monthly."
    for: "You are clear about what you need to live on, which is the figure that every freelance rate should start from."
    against: "A fee looks handsome until it has paid for tax, holidays and the days spent finding the next job. Then the client takes two months to settle it."
    close: "So work backwards from what you need. Divide a year's costs, tax included, by half the year's working days, and find out whether anybody pays that rate."
  silence:
    with: support
    why: "Freelance work will only find you once people know that you want it."
    for: "You have people who think well of your work, and first clients usually come from among them or their friends."
    against: "Keeping quiet about what you offer feels modest. But nobody can hire you for a service that they have never heard you mention."
    close: "Those who already rate you are the easiest people to tell. Ask three of them whether they know anyone who would pay for it, and count the definite answers."
  ideal:
    with: openness
    why: "The freelance life that you picture has all of the freedom and none of the chasing."
    for: "You are willing to experiment, and this way of working can be sampled first."
    against: "In the ideal version, you pick your hours and your projects. In the real one, several clients each believe that they are your only boss, and one has mislaid your invoice."
    close: "So run the experiment on the real version. Find one small paid job, and keep a note of every hour from first enquiry to payment."
  strain:
    with: steadiness
    why: "Working for yourself would leave nobody to tell you when to stop."
    for: "You are good at keeping to a routine, even one that you set yourself."
    against: "Worry about next month makes it hard to refuse anything this month. The work spreads into evenings and weekends, until you are more tired than any employer could have made you."
    close: "A routine can do the refusing for you, if it is there before the clients are. Draw up your working week now, and see whether those hours could earn enough."
  others:
    with: warmth
    why: "As a new freelancer you would depend on very few people."
    for: "You are pleasant to work with and take an interest in those you work for, which is how one client turns into several."
    against: "A promise of plenty of work can be quite sincere and still vanish with somebody else's budget. If that client is your only one, your whole income goes too."
    close: "Spread your friendliness widely enough that no single decision can sink you. Name four possible clients, and renew your acquaintance with the one you know least."
  doubt:
    with: clarity
    why: "You have not quite decided what you would be selling as a freelancer."
    for: "You know which part of your work you do best, and which part people thank you for."
    against: "Uncertainty tempts you to offer a bit of everything at whatever the client thinks fair. That is hard to recommend to anyone, and very easy to bargain down."
    close: "So narrow the offer to the part that you are sure of. Write one sentence saying what you do, for whom and at what price, and try it on a friend."
