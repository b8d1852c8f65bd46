# Whether the asker will be happy. Age and circumstances are not known, and the asker may be low at present.
"yes": "There is real happiness ahead for you."
almost: "Happiness looks likely, though it may come in a form you had not planned."
not-yet: "Happier days are still a little way off."
"no": "The cards see happiness coming only in small helpings for the present."
dated: "You should find yourself feeling happier {{ time }}."
early: "A first glimpse of happier days may come {{ time }}."
undated: "No date shows yet for the happier time that you want."
out:
  warmth:
    with: past
    why: "Your happiness will come mostly through the people and things that you care for."
    for: "You give affection readily, and you take trouble over those who have it. That gives you a share in every good thing that happens to them."
    against: "An old sadness is taking up less room than it did. You think of it less often, and more gently."
    close: "So there is more of your heart free for the present. Think of someone who always leaves you feeling better, and tell them that they do."
  openness:
    with: ideal
    why: "You stand to be happy in ways that you would never have thought to plan."
    for: "You are willing to try things, and to like what you did not expect to like. That gives happiness many more ways of reaching you."
    against: "The fixed idea of where you ought to be by now is fading, and your actual life looks better without the comparison."
    close: "With less to live up to, you are free to find out what you enjoy. Do one useless thing this week, purely because it sounds fun."
  steadiness:
    with: strain
    why: "The happiness in store for you is the everyday kind, built on good habits."
    for: "You look after the ordinary things steadily, and they look after you in return. A decent meal and a familiar walk do more for you than most excitements."
    against: "The worry that ran underneath everything is quietening, so that you can sit down without at once thinking of what is undone."
    close: "Routines that merely got you through can now be enjoyed. Pick your favourite part of the day, and tomorrow let it run ten minutes longer."
failed:
  ideal:
    with: openness
    why: "Your conditions for being happy are hard to meet all at once."
    for: "You are easily interested, and small things can still catch you off guard: a tune, a joke, a dog being ridiculous in the street."
    against: "In your picture of a happy life, everything has been sorted out first. Until then, a good afternoon does not seem to count."
    close: "So believe the small things that delight you, even while the big ones are unsettled. Tonight, recall the best ten minutes of your week, and arrange to repeat them."
  others:
    with: clarity
    why: "Your own happiness is hard to judge while you measure it against everybody else's."
    for: "You know what you really like. You could describe your perfect day in a minute, and it would be nobody else's."
    against: "Other people show you their celebrations and keep their dull evenings private. After enough of that, you feel behind in things that you never even wanted."
    close: "Your own tastes are a fairer measure than their photographs. Write down three things that you would enjoy even if nobody ever heard about them, and do one."
  strain:
    with: support
    why: "You are carrying too much at present to have room for enjoying yourself."
    for: "There are people who want to see you happy, and would be glad to know how to help."
    against: "Tiredness takes the flavour out of things. Even a treat becomes another item to get through, and then you wonder what is wrong with you for not enjoying it."
    close: "So ask those people for rest first, and let pleasure follow. Tell one of them how flat you feel, and if the flatness lingers, tell a doctor too."
  past:
    with: warmth
    why: "An old unhappiness has left you wary of feeling too glad about anything."
    for: "You have kept a warm heart. You can still be fond of people and places, and most happiness is made of that fondness."
    against: "Just as a day is going well, you remember how it felt when things went wrong. You hold back a little, to be safe, and only half enjoy it."
    close: "Fondness can hold your attention when memory tries to take it away. Spend an hour this week with someone or something that you love."
  delay:
    with: steadiness
    why: "Your happiness keeps being postponed until some quieter time."
    for: "You are reliable. Once something is part of your week, it gets done, whatever the weather or your mood."
    against: "The things that you enjoy are always the ones that can wait. They move to next weekend, then to next month, and since nobody complains, the delay goes unnoticed."
    close: "So be as reliable about your pleasures as you are about your duties. Give one of them a day and an hour this week, and treat it as an appointment."
  silence:
    with: warmth
    why: "What would make you happier is something that you have never quite asked for."
    for: "You are generous, and quick to notice what pleases other people. You know how good it feels to get it exactly right."
    against: "Your own wishes go unspoken. You say that you do not mind, so plans get made around those who do, and you are quietly disappointed."
    close: "Someone else would enjoy pleasing you as much as you enjoy pleasing them. The next time you are asked what you would like, name your real first choice."
