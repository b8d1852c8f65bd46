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
    why: "{{ person.nom | capitalize }} feels at ease with you, and more tender than {{ they.nom }} may let on."
    for: "Your warmth lets people stop performing. With you, {{ they.nom }} can be tired or silly and not lose anything by it."
    against: "The reserve that has kept this out of sight is softening, and more of the feeling is getting into ordinary remarks."
    close: "So the ease you give is what will bring the rest out. If {{ they.nom }} should say something a little personal, answer with something of your own before the subject changes."
  openness:
    with: doubt
    why: "{{ person.nom | capitalize }} is intrigued by you and wants to know more."
    for: "You have a lively, open mind, and {{ they.nom }} cannot always tell what you will say next. That keeps you in a person's thoughts."
    against: "The mixed signals are sorting themselves out. Much of what looked like coolness was uncertainty about what you made of {{ they.obj }}."
    close: "Two curious people can clear up that sort of uncertainty quickly. Tell {{ they.obj }} about an enthusiasm of yours that has never come up, and enjoy the questions."
  clarity:
    with: others
    why: "{{ person.nom | capitalize }} respects you, and cares what you think of {{ they.obj }}."
    for: "You are straightforward, so your good opinion is worth having. When you say that you like something, {{ they.nom }} can believe it."
    against: "Concern about how things look to other people is fading, and with it the more offhand manner that an audience brings out."
    close: "As the audience matters less, your opinion matters more. Give {{ they.obj }} one true compliment, out of other people's hearing, and notice how it lands."
failed:
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to be in two minds about you, and shows you each in turn."
    for: "You can know your own mind, and here that is the only reliable source of information."
    against: "Close one day and vague the next, {{ they.nom }} can keep you so busy interpreting that you never ask whether you enjoy it. Your mood ends up following {{ they.its }} mood around."
    close: "So turn from the mind you cannot read to the one you can. Write down three words for how you feel after time with {{ they.obj }}, and take them seriously."
  silence:
    with: openness
    why: "{{ person.nom | capitalize }} keeps feelings about you well behind everyday conversation."
    for: "You have an open, easy way of asking about things, and people tell you more than they had planned to."
    against: "On this one subject, neither of you wants to speak first. So the talk stays on what happened today, and you are left to supply {{ they.its }} half of the real conversation yourself."
    close: "An easy question will get further behind that small talk than a solemn one. When the mood is light, offer to swap first impressions of each other."
  delay:
    with: steadiness
    why: "{{ person.nom | capitalize }} is still finding out what you mean to {{ they.obj }}."
    for: "You have the patience to let someone know you gradually, without needing to dazzle them."
    against: "Your feelings have got there first, and {{ they.nom }} will be slower. From in front, that gap looks like indifference, and it is tempting to keep turning round to measure it."
    close: "Use your patience on the gap, but give it a limit. Choose a day about a month from now to ask yourself what has changed, and take no measurements before then."
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} seems too preoccupied to give any feeling for you much room."
    for: "You are kind, and you can see without being told when someone has things on their mind."
    against: "A tired person gives short answers and half their attention. If you take each of those as {{ they.its }} opinion of you, there will soon be two worried people instead of one."
    close: "So meet the next short answer with kindness, and keep some back for yourself. Ask once how things are, then get on with something that you enjoy."
  past:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to feel interest and caution in about equal parts."
    for: "You are consistent. What you say today still holds tomorrow, and a wary person notices that."
    against: "The caution looks older than anything between you. It shows as a step back just after a close moment, which leaves you searching that moment for a mistake you did not make."
    close: "Your consistency is a better reply to old caution than any apology. If there is another step back, keep your usual manner and let {{ they.obj }} close the distance."
  ideal:
    with: clarity
    why: "{{ person.nom | capitalize }} has an impression of you that is pleasant but incomplete."
    for: "You are honest by nature, with tastes and opinions of your own, and those are what a real feeling would have to fasten on."
    against: "Wanting to be thought well of, you are tempted to show only the agreeable parts. Then {{ they.nom }} can admire the picture without knowing you, and even a compliment leaves you unsure."
    close: "So add some honest detail to the picture. The next time you disagree with {{ they.obj }} about something small, say so cheerfully."
