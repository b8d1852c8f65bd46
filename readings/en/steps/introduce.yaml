# Whether to introduce a partner to family, children or friends. Which of them is not known.
doing: "introducing your partner"
"yes": "The cards are in favour of introducing your partner."
almost: "Make the introduction, once both sides know what to expect."
not-yet: "Let the introduction wait a little longer."
"no": "As things stand, the cards advise against making the introduction."
advice: "Ask both sides how they feel about it, and keep any first meeting short."
details:
  their-children:
    signs: ["meet his|her kids|children|son|daughter"]
    "yes": "The cards are in favour of meeting your partner's children."
    almost: "Meet the children, once they know what to expect."
    not-yet: "Let the meeting with the children wait a little longer."
    "no": "As things stand, the cards advise against meeting the children yet."
    note: "You need not win them over, only be pleasant and let them set the pace."
  grown-children:
    signs: ["grown up children|kids, adult children|kids, gentleman friend, lady friend"]
    note: "Grown-up children can be surprisingly young about a parent's romance, and usually come round on seeing you happy."
  children:
    signs: ["my|the kids|children|son|daughter~, my girls|boys"]
    "yes": "The cards are in favour of a gentle first meeting."
    almost: "Make the introduction, once you have talked it over at home."
    not-yet: "This first meeting can wait a little longer."
    "no": "As things stand, the cards advise against bringing children into it."
    note: "Children get attached and have no say in what follows, so they need it to be short, low-key and likely to last."
  secret:
    signs: ["do not know about, not out, secret"]
    note: "Only you can judge how your family will take the news, and your safety and your timing come first."
  occasion:
    names:
      the wedding: "wedding"
      Thanksgiving: "thanksgiving"
      Christmas: "christmas"
      Sunday lunch: "sunday lunch"
      your graduation: "graduation"
    "yes": "The cards are in favour of bringing your partner to {{ it }}."
    almost: "Bring your partner to {{ it }}, once both sides know what to expect."
    not-yet: "{{ it | capitalize }} may be a little too soon for the introduction."
    "no": "As things stand, the cards would pick another occasion than {{ it }}."
    note: "A family gathering is a lot of faces at once, so stay within rescuing distance."
  who:
    names:
      your parents: "my parents|folks"
      your mum: "my mum"
      your family: "my|the family"
      your friends: "my friends|mates, the lads, gc"
    "yes": "The cards are in favour of introducing your partner to {{ it }}."
    almost: "Introduce your partner to {{ it }}, once both sides know what to expect."
    not-yet: "Let the meeting with {{ it }} wait a little longer."
    "no": "As things stand, the cards advise against the meeting with {{ it }}."
  their-family:
    signs: ["meet|meeting his|her|their parents|family|mum|mom|dad|friends"]
    "yes": "The cards are in favour of meeting your partner's people."
    almost: "Go and meet them, once you know what to expect."
    not-yet: "Meeting your partner's people can wait a little longer."
    "no": "As things stand, the cards would put off the meeting."
    note: "They are probably as anxious to make a good impression as you are."
out:
  warmth:
    with: strain
    why: "Everyone at the meeting will have one thing in common: they are fond of you."
    for: "Your warmth puts people at ease, and you know what is likeable in each of them."
    against: "The worry that it will be awkward is fading. You are beginning to look forward to seeing them side by side."
    close: "Help them to like each other in advance, and there will be less to worry about. Tell each side one endearing thing about the other, and suggest something short."
  openness:
    with: ideal
    why: "The meeting has its best chance as a small, casual thing."
    for: "You are relaxed enough to let people find their own subjects, even if they turn out to be stories about you."
    against: "The wish for a flawless first impression is loosening. You can see that a slightly muddled meeting would still be a beginning."
    close: "Since it need not be perfect, you can relax and let people talk. Propose a walk or a cup of tea, and plan to end it while everyone would happily stay longer."
  support:
    with: others
    why: "You will have help in making your partner feel welcome."
    for: "You have someone on your side who is good with newcomers, and who will make an effort for your sake."
    against: "The fear of what they will all think is shrinking. Their opinion is starting to feel like something that you can hear without having to obey it."
    close: "Start with your friendliest ally, and worry about the others later. Ask that person whether they would like to be the first to meet your partner."
failed:
  haste:
    with: steadiness
    why: "You may be readier for the meeting than anyone else is."
    for: "You are a steady presence to both sides, and patient when people need time."
    against: "When you are happy, it is tempting to get everybody together at once. But you got to know your partner by degrees, and the others would have only a single meal."
    close: "So be patient, and let them get used to the idea. Mention your partner in passing a few times, and wait for someone to ask a question."
  others:
    with: clarity
    why: "You could give too much weight to what everyone thinks after one meeting."
    for: "You have a clear opinion of your partner, formed on much more evidence than one meeting will provide."
    against: "People react to a newcomer for reasons of their own, including the fear of seeing less of you. One cool look could have you doubting everything on the way home."
    close: "So be sure of your own opinion before you hear theirs. Write down what you value in your partner, and what kind of concern you would take seriously."
  ideal:
    with: openness
    why: "You want everybody to love each other at once, when politeness would be a good start."
    for: "You are flexible with people, and can let two of them get along in their own odd way."
    against: "It is tempting to picture instant friendship and laughter. With that to live up to, you would hover anxiously, and every ordinary pause would sound like failure."
    close: "So stay flexible, and plan something too small to disappoint. Think of a half-hour meeting, with something to do and an easy way to leave."
  silence:
    with: warmth
    why: "You do not yet know how either side really feels about meeting."
    for: "You care about both sides, and each of them would tell you the truth if you asked gently."
    against: "It is tempting to say nothing, make the arrangements and hope. Then somebody arrives shy or unprepared, and it gets mistaken for dislike."
    close: "So have those gentle conversations before anyone meets. Ask each side privately what would make it easier, and allow “not yet” as an answer."
  doubt:
    with: clarity
    why: "Everyone will take the meeting to mean that you are serious, and you may still be deciding."
    for: "You are honest about where things stand, and dislike giving a false impression."
    against: "While you are unsure, it is tempting to let the meeting decide. But people get attached and start asking questions, and that makes it harder to think."
    close: "So be honest with each other about where you stand first. Agree what you would call each other in front of people, and see whether the word comes easily."
  past:
    with: support
    why: "The people close to you may need time to get used to someone new."
    for: "You have at least one ally among them, who wants you happy and is ready to like whoever makes you so."
    against: "The past matters to those who have known you longest, and they may miss how things used to be. A newcomer can be resented without having done anything."
    close: "Begin with your ally, who will find the change easiest. Tell that person about your partner, and ask what would help the others."
