# Whether a particular person likes or fancies the asker. There is no relationship yet; age, and how well they know each other, are not known.
"yes": "{{ person.nom | capitalize }} does seem to like you, and in the way you hope."
almost: "{{ person.nom | capitalize }} probably likes you, but is not making it obvious."
not-yet: "{{ person.nom | capitalize }} may be curious about you, but it is too early to call it more."
"no": "For now, the cards see friendliness from {{ person.obj }} rather than attraction."
dated: "{{ person.nom | capitalize }} may show a real liking for you {{ time }}."
early: "A small sign that {{ person.nom }} likes you may come {{ time }}."
undated: "The cards cannot yet say when {{ person.nom }} might fall for you."
out:
  warmth:
    with: doubt
    why: "What appeals to {{ person.obj }} is how it feels to have your attention."
    for: "Your warmth shows in your face before you have said anything, and it is lovely to be greeted like that."
    against: "The doubt over whether this is attraction or only friendliness is starting to clear. You have probably both been wondering the same thing."
    close: "With less to wonder about, you have less reason to hide your warmth. When you next see {{ they.obj }}, let it show that you are pleased."
  openness:
    with: silence
    why: "You appeal to {{ person.obj }} most when you are relaxed and not trying to impress."
    for: "You have a light touch and a real interest in things, so even a silly subject can turn into a good conversation."
    against: "The shyness that keeps you both to small talk is wearing off, and there is room now for something more personal."
    close: "Laughing together is the easiest way to get beyond small talk. Share the next thing that amuses you, and say that you thought {{ they.nom }} would enjoy it."
  clarity:
    with: others
    why: "Your own first instinct about {{ person.obj }} is the best evidence you have."
    for: "You are clear-sighted, and you did not get this idea from nowhere. Something in {{ they.its }} manner made you look twice."
    against: "What other people would say about the two of you is ceasing to matter, and it is getting easier to be natural in front of them."
    close: "Now that other opinions matter less, you can trust what you saw for yourself. Think back to that moment, and show the same amount of interest next time."
failed:
  doubt:
    with: clarity
    why: "Every sign you have had from {{ person.obj }} can be read in two ways."
    for: "You are a good judge of these things. If a friend described the same behaviour, you would know what to make of it."
    against: "When it is your own story, you second-guess everything. The same smile can seem like flirting in the afternoon and good manners by bedtime."
    close: "So judge the signs as you would for a friend. Tell yourself the story once, with the names changed, and hear how it sounds."
  silence:
    with: warmth
    why: "Your own interest may be so well hidden that {{ person.nom }} has had little to respond to."
    for: "You have a warm way with people when you are at ease, and it makes liking you feel safe."
    against: "Around {{ they.obj }}, the nice things you think tend to go unsaid. What feels glaringly obvious to you can look like plain politeness."
    close: "A little of your usual warmth would tell {{ they.obj }} more than politeness can. Next time you think something nice about {{ they.obj }}, say it aloud."
  haste:
    with: steadiness
    why: "You would like an answer now, and {{ person.nom }} is still getting to know you."
    for: "You are steady, the same person from one day to the next, and people like that more with each meeting."
    against: "Impatience makes it tempting to push for a sign. But anyone who feels hurried becomes more guarded, and then {{ they.nom }} would be even harder to read."
    close: "So give {{ they.obj }} time to get to know you as you are. Next time you meet, have an ordinary, friendly talk without looking for an answer in it."
  ideal:
    with: openness
    why: "You are looking for a bigger sign than {{ person.nom }} is likely to give."
    for: "You are curious about people, and you enjoy finding out that someone is different from what you expected."
    against: "It is easy to expect too much, such as long looks and instant replies. Then a small sign, like remembering something you said, can pass unnoticed."
    close: "You will learn more by being curious about {{ they.obj }} than by waiting for a big sign. When you next talk, ask something that you would really like to know."
  others:
    with: clarity
    why: "It is hard to tell what {{ person.nom }} feels when other people are around."
    for: "You are a good judge of people, and you know how it feels when someone is properly listening to you."
    against: "In front of others, {{ they.nom }} may not behave quite naturally, and nor may you. Their opinions about the two of you only add to the confusion."
    close: "So trust your own judgement over anybody else's opinion. Go by the moments when the two of you talk alone, however brief they are."
  past:
    with: support
    why: "The fear of being wrong about someone is colouring how you read {{ person.obj }}."
    for: "You have people who like you already, just as you are, and they could say exactly why."
    against: "An old disappointment can make hoping feel foolish. It becomes easy to explain away the friendly moments and remember only the awkward ones."
    close: "The people who like you see you more fairly than you see yourself. Ask one of them what first drew them to you, and do not argue with the reply."
