# Whether a particular person likes or fancies the asker. There is no relationship yet; age, and how well they know each other, are not known.
"yes": "{{ person.nom | capitalize }} does seem to like you, and in the way you hope."
almost: "{{ person.nom | capitalize }} probably likes you, though not enough to be obvious about it."
not-yet: "{{ person.nom | capitalize }} may be curious about you, but it is not yet a crush."
"no": "For now, the cards see friendliness from {{ person.obj }} rather than attraction."
dated: "{{ person.nom | capitalize }} may show a real liking for you {{ time }}."
early: "A small sign that {{ person.nom }} likes you may come {{ time }}."
undated: "The cards cannot yet say when {{ person.nom }} might fall for you."
out:
  warmth:
    with: doubt
    why: "What appeals to {{ person.obj }} is how it feels to have your attention."
    for: "Your warmth shows in your face before you have said anything, and it is very pleasant to be the cause of that."
    against: "The wondering whether it was flirting or only friendliness is starting to settle. It has likely been going on at both ends."
    close: "So there is less need to wonder, and no need to keep a straight face. When you next see {{ they.obj }}, let it show that you are pleased."
  openness:
    with: silence
    why: "{{ person.nom | capitalize }} is drawn to the way you are when you forget to be impressive."
    for: "You have a light touch and a real interest in things, so even a silly subject can turn into a good conversation."
    against: "The shyness that keeps a crush to safe remarks is wearing thin, and there is room now for something more personal."
    close: "Silly subjects will get you past the safe remarks faster than any speech. Share the next thing that makes you laugh, and say that it made you think of {{ they.obj }}."
  clarity:
    with: others
    why: "Your own first instinct about {{ person.obj }} is the best evidence you have."
    for: "You are clear-sighted, and you did not get this idea from nowhere. Something in {{ they.its }} manner made you look twice."
    against: "What other people would say about the two of you is ceasing to matter, and it is getting easier to be natural in front of them."
    close: "With the onlookers out of your head, you can go by what you saw for yourself. Recall the moment that made you look twice, and return that much interest next time."
failed:
  doubt:
    with: clarity
    why: "Every sign you have had from {{ person.obj }} can be read in two ways."
    for: "You are a good judge of these things. If a friend described the same behaviour, you would know what to make of it."
    against: "In your own case, a smile is flirting in the afternoon and mere good manners by bedtime. Each replay leaves you less sure of what you saw."
    close: "So judge that smile as if a friend had received it. Tell yourself the story once, with the names changed, and hear how it sounds."
  silence:
    with: warmth
    why: "You hide your interest so well that {{ person.nom }} has had little to respond to."
    for: "You have a warm way with people when you are at ease, and it makes liking you feel safe."
    against: "Around {{ they.obj }}, the nice remark tends to stay in your head while something neutral comes out. What feels to you like a glaring crush can look like plain politeness."
    close: "A little of your usual warmth would tell {{ they.obj }} more than all those neutral remarks. Next time you think something nice about {{ they.obj }}, say the short version aloud."
  haste:
    with: steadiness
    why: "You want a verdict while {{ person.nom }} is still forming an impression."
    for: "You are the same person from one day to the next, and that is the sort of appeal that grows with each meeting."
    against: "The temptation is to set a test: to act cold, or mention someone else, and watch {{ they.its }} face. All you would learn is how {{ they.nom }} might look when confused."
    close: "So spare {{ they.obj }} the test, and let {{ they.obj }} keep meeting the same you. Say hello next time exactly as you would if you already knew the answer."
  ideal:
    with: openness
    why: "You are looking for a bigger sign than {{ person.nom }} is likely to give."
    for: "You are curious about people, and you enjoy finding out that someone is different from what you expected."
    against: "You have a picture of how an admirer behaves, with long looks and instant replies. Beside that, remembering something you said hardly registers, and an ordinary day feels like a snub."
    close: "Put the picture down and get curious about the actual person. When you next talk, ask {{ they.obj }} something to which you cannot guess the answer."
  others:
    with: clarity
    why: "It is hard to tell what {{ person.nom }} feels when there is an audience."
    for: "You can tell real attention from a performance, and you know how it feels when someone is properly listening to you."
    against: "With other people about, {{ they.nom }} will be partly playing to the room, and so will you. Add the theories of anyone who was watching, and you have more commentary than evidence."
    close: "So trust your own ear over the commentary. Count only the moments when you have {{ they.obj }} to yourself, however brief they are."
  past:
    with: support
    why: "The fear of being wrong about someone is colouring how you read {{ person.obj }}."
    for: "You have people who like you already, without being charmed into it, and they could say exactly why."
    against: "Any time you have felt foolish for hoping comes back now. You explain away the friendly moments and keep the awkward ones, so the count is never fair."
    close: "Those who like you keep a fairer count than that old embarrassment does. Ask one of them what first drew them to you, and do not argue with the reply."
