# Whether a partner will propose. How long they have been together, and whether marriage has been discussed, are not known.
slow: true
"yes": "{{ person.nom | capitalize }} looks set to ask you to marry."
almost: "{{ person.nom | capitalize }} is leaning towards proposing, but has something to settle first."
not-yet: "{{ person.nom | capitalize }} does not look ready to propose just yet."
"no": "As things stand, the cards see no proposal coming from {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may be ready to propose {{ time }}."
early: "A first hint of a proposal may come {{ time }}."
undated: "The cards can put no date on a proposal from {{ person.obj }}."
out:
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} has seen what life with you is like, and wants more of it."
    for: "You have been constant through the unremarkable days, and those are the ones that a person thinks about before asking for all the rest."
    against: "The feeling that there is always time to ask later is wearing off, and the future is starting to need real dates."
    close: "So carry on being constant while the dates firm up. Bring up one thing that you would like to do together next year, and invite {{ they.its }} ideas."
  warmth:
    with: doubt
    why: "What brings {{ person.obj }} close to proposing is feeling sure of a welcome."
    for: "Your affection is plain to see, and that matters to someone who has to ask the most exposing question there is."
    against: "The nerves about whether it is the right moment, and whether you would be pleased, are settling. Such nerves can look very like indifference while they last."
    close: "A little more of that affection should see off the last of the nerves. Tell {{ they.obj }} about a moment when you were especially glad to be a couple."
  openness:
    with: ideal
    why: "A proposal is nearer for not having to be a grand production."
    for: "You are light-hearted enough to be delighted in a kitchen or a car park, and that makes you a much easier person to ask."
    against: "The notion that it needs a sunset and a faultless speech is losing its hold. Many a proposal has waited months for the right weather."
    close: "With the sunset no longer required, your easy way makes almost any day suitable. When you next hear of a simple proposal, tell {{ they.obj }} what you liked about it."
failed:
  silence:
    with: clarity
    why: "A proposal from {{ person.obj }} is waiting on a plain talk about marriage."
    for: "You know your own mind about marrying, and can say why it matters to you. That is half of the conversation already."
    against: "For fear of spoiling the surprise, it is easy to make do with hints. {{ they.nom | capitalize }} could hear them all and still not know that you are waiting."
    close: "So tell {{ they.obj }} your mind, and keep only the time and place as a surprise. Ask, on an ordinary day, for {{ they.its }} thoughts on being married."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} needs room to arrive at a proposal without being steered there."
    for: "You are steady in your affections, and every ordinary week with you shows {{ they.obj }} what a marriage would be like."
    against: "When the wait bites, out comes the pointed joke about rings. Each one makes asking feel more like giving in, and you would always wonder whose idea it had been."
    close: "Those ordinary weeks make your case far better than the jokes do. Say once, seriously, what you hope for, and then give the subject a month off."
  means:
    with: openness
    why: "The cost of rings and weddings may be holding up a proposal."
    for: "You are flexible about the trimmings. Given the choice, you would take the right person and a plain ring over a long wait for a grand one."
    against: "People often feel that they must have the savings and the whole plan in order before they ask. That day keeps moving, and the proposal moves with it."
    close: "So let {{ they.obj }} see how flexible you are. When weddings next come up, say which expensive parts you could happily do without."
  others:
    with: clarity
    why: "Other people's timetables have got mixed up with your hopes of a proposal."
    for: "You think clearly about what suits you both, and you know that an early engagement proves nothing about a marriage."
    against: "Every announcement feels like being overtaken, and every “any news?” stings. You bring that sting to {{ they.obj }}, and a private hope starts to sound like a complaint."
    close: "Your own reasons for marrying will move {{ they.obj }} more than anyone else's news. Write down the ones that would hold if nobody were watching, and share the best."
  ideal:
    with: warmth
    why: "Waiting for the perfect proposal is taking the pleasure out of your time with {{ person.obj }}."
    for: "You love {{ they.its }} company for its own sake, which is why you want a lifetime of it in the first place."
    against: "Any good dinner or fine view now looks like the setting. When no ring appears, a lovely evening goes down as a failure."
    close: "So give those evenings back to the affection that started all this. Plan the next one yourself, and you can enjoy it without watching {{ they.its }} pockets."
  delay:
    with: clarity
    why: "{{ person.nom | capitalize }} is slower than you to think about marriage."
    for: "You are honest about what you want from your life, and you know that your timing counts as much as {{ they.its }} does."
    against: "“One day” is a comfortable answer for the person who gives it. For the one who waits, it means keeping every other plan in pencil."
    close: "Your honesty can turn “one day” into something that you can plan around. Work out how long you could wait contentedly, then ask about {{ they.its }} own sense of timing."
