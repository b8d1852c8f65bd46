# A choice between colours, materials or furniture for the home. The room and the options are not known.
out:
  steadiness:
    with: haste
    for: "That choice would wear well, and you would be as content with it on the thousandth morning as on the first."
    against: "That one makes a quick impression, and what catches the eye at once can start to nag when you see it daily."
    close: "So {{ chosen }} is the easier one to live with. Keep a sample or picture of it in the room for a week before you order."
  warmth:
    with: ideal
    for: "That one would make the room more welcoming, a place where people sit down and stay."
    against: "That one belongs to a photograph of somebody else's room, with different light and nothing left lying about."
    close: "Your home has to be lovable on an untidy day, which favours {{ chosen }}. Picture it with the lamps on and your usual clutter in place."
  clarity:
    with: doubt
    for: "You can see clearly how that choice would go with what you already have."
    against: "You keep having to talk yourself into that one, and the argument would carry on every time you walked in."
    close: "With {{ chosen }} you could stop deciding and enjoy the room. Hold a sample or picture beside the thing that you love most there, by daylight and again at night."
  support:
    with: means
    for: "That choice has the rest of the room on its side, and would make your other things look better."
    against: "That one would start a chain of further changes, each with its own price."
    close: "So {{ chosen }} gets you a finished room with less trouble. Go round and count what you would want to replace in each case."
  openness:
    with: past
    for: "That one would freshen the room, and leave you free to change things around it later."
    against: "That one is closer to a taste that you used to have, and you may be choosing it out of habit."
    close: "If you want the room to feel like you as you are now, try {{ chosen }}. Test it in one corner, or in a rough sketch, and see whether it lifts you."
