# What a particular person feels, thinks or wants, romantically. Usually an open question; how close they are is not known.
"yes": "{{ person.nom | capitalize }} seems to have warm and real feelings for you."
almost: "{{ person.nom | capitalize }} feels something for you, but is holding part of it back."
not-yet: "{{ person.its | capitalize }} feelings for you have not yet taken a definite shape."
"no": "For now, the cards see less feeling in {{ person.obj }} than you would wish."
dated: "{{ person.its | capitalize }} feelings should become clearer {{ time }}."
early: "You may get a first glimpse of {{ person.its }} feelings {{ time }}."
undated: "The cards cannot say when {{ person.its }} feelings will become plain."
out:
  warmth:
    with: silence
    why: "{{ person.nom | capitalize }} feels at ease with you, and is fonder of you than it may seem."
    for: "Your warmth helps people to relax. With you, {{ they.nom }} can be tired or silly and still feel liked."
    against: "The reluctance to talk about feelings is easing, and more affection is creeping into ordinary remarks."
    close: "The more comfortable you make {{ they.obj }}, the more you are likely to hear. If {{ they.nom }} should say something a little personal, answer with something of your own."
  openness:
    with: doubt
    why: "{{ person.nom | capitalize }} is intrigued by you and wants to know more."
    for: "You have a lively, open mind, and {{ they.nom }} cannot always tell what you will say next. That keeps you in a person's thoughts."
    against: "The mixed signals are sorting themselves out. Much of what looked like coolness was uncertainty about what you made of {{ they.obj }}."
    close: "As the uncertainty clears, you can simply enjoy finding out about each other. Tell {{ they.obj }} about an interest of yours that has never come up, and welcome the questions."
  clarity:
    with: others
    why: "{{ person.nom | capitalize }} respects you, and your opinion matters to {{ they.obj }}."
    for: "You are honest, so your praise is worth having. When you say that you like something, {{ they.nom }} can believe it."
    against: "The worry about what other people think is fading, and {{ they.nom }} can be more natural with you as it goes."
    close: "An honest word from you now counts for more than anything they say. Pay {{ they.obj }} one sincere compliment in private, and notice how it is received."
failed:
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to be in two minds about you, drawn to you but unsure."
    for: "You know your own mind, and that is something to rely on while {{ they.its }} feelings are unclear."
    against: "Mixed signals can keep you so busy guessing that you forget to ask whether you are happy. Your whole day starts to depend on {{ they.its }} mood."
    close: "So give some thought to your own feelings, which you can be sure of. Write down three words for how {{ they.nom }} made you feel last time, and take them seriously."
  silence:
    with: openness
    why: "Whatever {{ person.nom }} feels for you is being kept private for now."
    for: "You have an open, easy way of asking about things, and people tell you more than they had planned to."
    against: "Feelings are the one subject on which nobody wants to speak first. So the talk stays on everyday things, and you are left to guess the rest."
    close: "One of your easy questions will get further than a solemn talk would. When the mood is light, ask what {{ they.its }} first impression of you was."
  delay:
    with: steadiness
    why: "{{ person.nom | capitalize }} is still finding out what you mean to {{ they.obj }}."
    for: "You have the patience to let someone know you gradually, without needing to dazzle them."
    against: "Feelings take time, and {{ they.nom }} may need more of it than you do. While you wait, it is easy to mistake slowness for not caring."
    close: "So be patient with {{ they.obj }}, but set yourself a limit. Pick a day about a month from now to ask yourself what has changed, and leave the question until then."
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} seems too preoccupied just now to show much feeling for you."
    for: "You are kind, and you can see without being told when someone has things on their mind."
    against: "A tired person gives short answers and half their attention. If you take each of those as {{ they.its }} opinion of you, there will soon be two worried people instead of one."
    close: "You are kind enough not to take a short answer personally. Ask once how things are, then get on with something that you enjoy."
  past:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to feel interest and caution in about equal parts."
    for: "You are consistent. What you say today still holds tomorrow, and a wary person notices that."
    against: "The caution seems to come from something in {{ they.its }} past. It can make a person step back just after a close moment, and leave you wondering what you did wrong."
    close: "Being consistent will reassure {{ they.obj }} more than apologising for things that you did not do. If {{ they.nom }} should step back, keep your usual manner and let {{ they.obj }} come to you."
  ideal:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to think well of you, without yet knowing you fully."
    for: "You are honest by nature, with tastes and opinions of your own, and those are what a person grows fond of."
    against: "It is tempting to try to be perfect, and show only your agreeable side. Then even a compliment leaves you unsure whether {{ they.nom }} would like the real you."
    close: "So be honest, and let {{ they.obj }} see more of who you are. The next time you disagree about something small, say so cheerfully."
