# Lost: a missing thing or pet. Each card gives its old meaning and a kind of place to look, and promises nothing.
AC:
  sign: "the card of things safely kept"
  thing: "Think where it would be put for safe keeping, by you or by whoever found it."
  pet: "Try the quietest, most comfortable spots close to home, and check that the microchip details are up to date."
2C:
  sign: "the sign of support that gives way"
  thing: "Look low down where you last had it, or ask someone there to, in case it slipped."
  pet: "Look for a loose board or a gap in a fence, and search on the far side of it."
3C:
  sign: "the card of second chances"
  thing: "Go back to the first place you searched or asked, and try it once more."
  pet: "Walk the nearest streets a second time at a quieter hour, since a shy animal may ignore the first call."
4C:
  sign: "the card of misleading appearances"
  thing: "Look under and inside things of the same colour, where it could be lying in plain view."
  pet: "Check spaces that seem too small to get into, using a torch to catch the shine of eyes."
5C:
  sign: "the sign of things that go together"
  thing: "Find whatever you normally use or carry with it, and look there."
  pet: "Think of other animals that your pet knows, and ask at the homes where they live."
6C:
  sign: "the card of everyday business"
  thing: "Retrace your last ordinary errand, and ask at each place where you stopped."
  pet: "Ask people whose work takes them round the streets, such as postal workers, and show them a photograph."
7C:
  sign: "the sign of a lucky distraction"
  thing: "Think where you were last interrupted, and look at about hand height there."
  pet: "Follow whatever might have been tempting nearby, such as bins, a bird table or an open door."
8C:
  sign: "the card of wanting a little more"
  thing: "Empty the fullest bag you had with you, and ask wherever lost things pile up."
  pet: "Ask whether anyone nearby puts out food for animals, since a second dinner is a strong attraction."
9C:
  sign: "the card of the stubborn streak"
  thing: "Try the place where you are quite certain it cannot be, since that one has not been searched."
  pet: "Sit quietly near a likely hiding place and wait, as an animal may stay put while it is being called."
10C:
  sign: "the sign of an unexpected find"
  thing: "Try again where you last had it, since things often turn up when a place is tidied."
  pet: "Check the local found-animal notices, including those for neighbourhoods a little beyond your own."
JC:
  sign: "the card of the helpful friend"
  thing: "Ask someone to help you look where it was last seen, because fresh eyes notice different things."
  pet: "Take a helper round the nearby streets, one of you calling softly while the other listens."
QC:
  sign: "the card of a gentle ally"
  thing: "Feel among soft things, such as the clothes you last wore or the seat you last used."
  pet: "Ask the neighbour who is fondest of animals to keep an eye out and pass the word."
KC:
  sign: "the card of the honest helper"
  thing: "Ask at the desk or counter of the last place you visited, where honest finders hand things in."
  pet: "Ring the local vets and rescue centres, where a kind finder would go first, and leave a description."
AD:
  sign: "the card of letters and news"
  thing: "Leave a description and your number where it went missing, and look among any loose papers."
  pet: "Put a note with a clear photograph and your number through the nearest doors."
2D:
  sign: "the sign of divided attention"
  thing: "Think when you last had both hands full, and look where you would have put something down."
  pet: "Search in both directions from the door, including the way that you never usually go."
3D:
  sign: "the card of household disputes"
  thing: "Try the places that many people share, where someone may have moved it out of the way."
  pet: "Think whether a noise or another animal caused a fright, and try the nearest cover in the opposite direction."
4D:
  sign: "the sign of misplaced trust"
  thing: "Check the pocket or bag that you always rely on, feeling for a hole and along the lining."
  pet: "Check the doors, gates and windows that are supposed to stay shut, and search outward from any that are loose."
5D:
  sign: "the card of surprise news"
  thing: "Check your messages, and ring the last place you visited, in case it has already been found."
  pet: "Post a photograph in the local online groups, and keep your phone where you can hear it."
6D:
  sign: "the sign of an early start"
  thing: "Go back to the start of that day, and look wherever you got ready."
  pet: "Go out very early, when the streets are quiet and a small sound carries, and call in your usual voice."
7D:
  sign: "the card of talk and small losses"
  thing: "Tell people that it is missing, and try wherever odds and ends get collected."
  pet: "Spread the word at the local shop and among dog walkers, who notice most of what goes on."
8D:
  sign: "the sign of things that come late"
  thing: "Try the coat or bag that you use only now and then, and ask again at lost property."
  pet: "Ask again at places you have already tried, since sightings are often reported a few days late."
9D:
  sign: "the card of the rover"
  thing: "Search whatever you last travelled in, especially under the seats and down beside them."
  pet: "Widen the search by a few streets, following the paths and hedges that an exploring animal would take."
10D:
  sign: "the card of money"
  thing: "Look wherever you last paid for something, and in with your wallet, cards or shopping."
  pet: "Try around shops, cafés and their back yards, and ask whether you may put up a notice."
JD:
  sign: "the sign of a borrower close to home"
  thing: "Ask whether anyone has borrowed or moved it without thinking, and look where their things are kept."
  pet: "Ask a few doors along whether anyone has had a visitor, since pets are good at inviting themselves in."
QD:
  sign: "the card of charm and chatter"
  thing: "Think where you last stopped to chat, and look or ask there."
  pet: "Tell the most talkative person in the street, and give them a photograph to show around."
KD:
  sign: "the card of the fiery temper"
  thing: "Think where you were last cross or in a hurry, and look or ask there."
  pet: "Look in warm spots, such as a boiler cupboard, a sunny wall or the shelter of a parked car."
AH:
  sign: "the card of home"
  thing: "Rule out home first, and then work back to the last place you are sure you had it."
  pet: "Search home itself once more, every cupboard and corner, and then the ground just outside the door."
2H:
  sign: "the sign of care rewarded"
  thing: "Take one small area at a time and search it slowly, beginning where you last used it."
  pet: "Search the nearest gardens slowly, one at a time, looking under every bush and step."
3H:
  sign: "the card of haste"
  thing: "Think when you last left somewhere in a rush, and try the place that you left."
  pet: "Start from the way out and look for the first cover that an animal in a hurry would reach."
4H:
  sign: "the card of reserve"
  thing: "Look in closed places, such as a zipped pocket, an inner compartment or a box with a lid."
  pet: "Try secluded places well away from people, and keep still there for a while before you call."
5H:
  sign: "the sign of second thoughts"
  thing: "Think whether you changed clothes or bags at the last minute, and try the ones you left behind."
  pet: "Go back and forth between home and the last sighting, since an unsure animal often doubles back."
6H:
  sign: "the card of the open hand"
  thing: "Think whether you handed it to someone, or set it down while giving them something else."
  pet: "Ask whether someone kind has taken in a friendly stray, and leave your number with them."
7H:
  sign: "the sign of changeable weather"
  thing: "Check the pockets of whatever you wore when the weather was last different."
  pet: "Look where an animal would shelter from the weather, in porches, under decking and beneath hedges."
8H:
  sign: "the card of company at table"
  thing: "Look around where you last ate or had company, under the table and on the chairs."
  pet: "Go out at the usual mealtime, and make the familiar sound of the bowl or the packet."
9H:
  sign: "the wish card"
  thing: "Try wherever you last settled comfortably, since things slip down beside a seat."
  pet: "Visit the place your pet loves best, and go back to it at different times of day."
10H:
  sign: "the card of the happy household"
  thing: "Try wherever you last sat among other people, especially in and under the seats."
  pet: "Put bedding that smells of home by the door, and have someone stay in to listen."
JH:
  sign: "the card of the closest friend"
  thing: "Ask whoever was with you last, since they may remember where you put it down."
  pet: "Have your pet's favourite person do the calling, in an everyday voice, with a well-loved toy."
QH:
  sign: "the card of the loyal heart"
  thing: "Think who might have tidied it away or handed it in, and ask them."
  pet: "Leave something you have worn at the place of the last sighting, and return there regularly."
KH:
  sign: "the sign of warm goodwill"
  thing: "Look on ledges, walls and shelves along your way, where a well-meaning finder would set it in view."
  pet: "Knock on doors and ask to look in the gardens yourself, as most people are glad to help."
AS:
  sign: "the card of the hard fact"
  thing: "Make the awkward search, or the phone call, that you have been putting off."
  pet: "Take a torch to the awkward places, under floors, behind sheds and at the back of the garage."
2S:
  sign: "the sign of a change of place"
  thing: "Think what has moved since you last saw it, such as a bag or a vehicle, and try there."
  pet: "Try anywhere your pet used to live or stay, and tell the people who are there now."
3S:
  sign: "the card of the road"
  thing: "Retrace your last trip, and ring the lost property office of anything you travelled on."
  pet: "Follow your usual routes on foot, and ask whether any van or car stood open nearby that day."
4S:
  sign: "the card of rest"
  thing: "Try wherever you last rested, and look or ask about the gaps around the seat or bed."
  pet: "Check dark, quiet places that would suit a long sleep, under beds indoors and in sheds outside."
5S:
  sign: "the sign of a brief commotion"
  thing: "Think of the last flustered moment, and look on the floor where something could have been knocked."
  pet: "Wait until the noise of the day has died down, then try the hiding places nearest to home."
6S:
  sign: "the card of the long road"
  thing: "Go over the whole of that day's route in order, right to the farthest point."
  pet: "Search outward in widening circles, and let the shelters in neighbouring districts know as well."
7S:
  sign: "the old sign of tears"
  thing: "Try near water, such as wherever you last washed your hands or came in from the rain."
  pet: "Try places where an animal could get a drink, such as a garden tap, and leave water by your door."
8S:
  sign: "the card of obstacles"
  thing: "Look behind whatever is in the way, such as a door or a seat, where it was last seen."
  pet: "Follow the fences and walls near home, since an animal may be waiting on the wrong side of one."
9S:
  sign: "the card of the wakeful night"
  thing: "Shine a torch low along the floor and into dark corners, where an edge may catch the light."
  pet: "Go out after dark with a torch and a companion, call softly, and leave long pauses to listen."
10S:
  sign: "the sign of being hemmed in"
  thing: "Try the narrow gaps near where you last had it, wherever a thing could get wedged."
  pet: "Ask the neighbours to open their sheds and garages, where a curious animal is easily shut in."
JS:
  sign: "the card of the idler"
  thing: "Look by the job you left half done, or wherever you last sat doing nothing much."
  pet: "Try the best lounging places nearby, such as a greenhouse, a flat roof or somebody else's garden chair."
QS:
  sign: "the card of solitude"
  thing: "Try the quietest place you passed through, where you may have stopped for only a moment."
  pet: "Look around quiet, overgrown or empty places nearby, asking the owner before you go in."
KS:
  sign: "the card of officialdom"
  thing: "Ask at the official lost property office, and look wherever you keep your formal papers."
  pet: "Report your pet missing to the local animal warden and the microchip register, and ask about animals brought in."
