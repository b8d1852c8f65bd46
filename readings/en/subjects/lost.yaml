# Lost: a missing thing or pet. The sign suits both; `thing` gives one place at home and one outside, and promises nothing.
AC:
  sign: "the card of things safely kept"
  thing: "At home, try the drawer where you keep things safe. If it was lost outside, ask whether staff have put it by."
  pet: "Try the quietest, most comfortable spots close to home, and check that the microchip details are up to date."
2C:
  sign: "the sign of support that gives way"
  thing: "At home, look under the hook or shelf it could have slipped from. If it was lost outside, ask about the floor where you sat."
  pet: "Look for a loose board or a gap in a fence, and search on the far side of it."
3C:
  sign: "the card of second chances"
  thing: "At home, search the first place you tried once more. If it was lost outside, ask again where you last had it."
  pet: "Walk the nearest streets a second time at a quieter hour, since a shy animal may ignore the first call."
4C:
  sign: "the card of misleading appearances"
  thing: "At home, look against things of the same colour. If it was lost outside, send lost property a picture, in case they described it wrongly."
  pet: "Check spaces that seem too small to get into, using a torch to catch the shine of eyes."
5C:
  sign: "the sign of things that go together"
  thing: "At home, look beside whatever you use with it. If it was lost outside, ask where you last had the two together."
  pet: "Think of other animals that your pet knows, and ask at the homes where they live."
6C:
  sign: "the card of everyday business"
  thing: "At home, try where you do the daily chores. If it was lost outside, ask at each stop on your last errand."
  pet: "Ask people whose work takes them round the streets, such as postal workers, and show them a photograph."
7C:
  sign: "the sign of a lucky distraction"
  thing: "At home, look where you were last interrupted. If it was lost outside, ask wherever something made you stop and look."
  pet: "Follow whatever might have been tempting nearby, such as bins, a bird table or an open door."
8C:
  sign: "the card of wanting a little more"
  thing: "At home, empty the drawer that always takes one thing more. If it was lost outside, ask wherever you made an extra stop."
  pet: "Ask whether anyone nearby puts out food for animals, since a second dinner is a strong attraction."
9C:
  sign: "the card of the stubborn streak"
  thing: "At home, try the room where you insist it cannot be. If it was lost outside, keep asking, even where they have said no."
  pet: "Sit quietly near a likely hiding place and wait, as an animal may stay put while it is being called."
10C:
  sign: "the sign of an unexpected find"
  thing: "At home, tidy one corner and see what turns up. If it was lost outside, look through the local notices of things found."
  pet: "Check the local found-animal notices, including those for neighbourhoods a little beyond your own."
JC:
  sign: "the card of the helpful friend"
  thing: "At home, have a friend search the room you know too well. If it was lost outside, retrace your route together."
  pet: "Take a helper round the nearby streets, one of you calling softly while the other listens."
QC:
  sign: "the card of a gentle touch"
  thing: "At home, feel gently among cushions and folded clothes. If it was lost outside, ask someone to feel along the seat you used."
  pet: "Ask the neighbour who is gentlest with animals to keep an eye out and pass the word."
KC:
  sign: "the card of the honest helper"
  thing: "At home, check the shelf where a helpful person would put it. If it was lost outside, ask at the counter where finds are handed in."
  pet: "Ring the local vets and rescue centres, where a kind finder would go first, and leave a description."
AD:
  sign: "the card of letters and news"
  thing: "At home, look among the post and loose papers. If it was lost outside, leave a note with your number where it went missing."
  pet: "Put a note with a clear photograph and your number through the nearest doors."
2D:
  sign: "the sign of divided attention"
  thing: "At home, look where you put things down when your hands are full. If it was lost outside, ask where you were juggling bags."
  pet: "Search in both directions from the door, including the way that you never usually go."
3D:
  sign: "the card of squabbles over territory"
  thing: "At home, try the table that everything competes for. If it was lost outside, ask wherever you were jostled for room."
  pet: "Think whether a noise or another animal caused a fright, and try the nearest cover in the opposite direction."
4D:
  sign: "the sign of misplaced trust"
  thing: "At home, feel along the lining of your most trusted bag. If it was lost outside, ask wherever you set that bag down."
  pet: "Check the doors, gates and windows that are supposed to stay shut, and search outward from any that are loose."
5D:
  sign: "the card of surprise news"
  thing: "At home, look near where you last read your messages. If it was lost outside, check them for word from a finder."
  pet: "Post a photograph in the local online groups, and keep your phone where you can hear it."
6D:
  sign: "the sign of an early start"
  thing: "At home, look where you get ready in the morning. If it was lost outside, ask at the first stop you made that day."
  pet: "Go out very early, when the streets are quiet and a small sound carries, and call in your usual voice."
7D:
  sign: "the card of word getting round"
  thing: "At home, look where you stand to talk on the phone. If it was lost outside, mention it in the local online group."
  pet: "Spread the word at the local shop and among dog walkers, who notice most of what goes on."
8D:
  sign: "the sign of things that come late"
  thing: "At home, look where you drop things last thing at night. If it was lost outside, ring lost property again, as finds arrive late."
  pet: "Ask again at places you have already tried, since sightings are often reported a few days late."
9D:
  sign: "the card of the rover"
  thing: "At home, try the rooms you only wandered through. If it was lost outside, ask about whatever you travelled in, or walk the route."
  pet: "Widen the search by a few streets, following the paths and hedges that an exploring animal would take."
10D:
  sign: "the card of treasures and busy shops"
  thing: "At home, look where you keep your valuables. If it was lost outside, ask at the last till you passed."
  pet: "Try around shops, cafés and their back yards, and ask whether you may put up a notice."
JD:
  sign: "the sign of a borrower close to home"
  thing: "At home, look among the things of anyone who might have borrowed it. If it was lost outside, ask whether a companion picked it up."
  pet: "Ask a few doors along whether anyone has had a visitor, since pets are good at inviting themselves in."
QD:
  sign: "the card of charm and chatter"
  thing: "At home, try by the mirror or wherever you sit and chat. If it was lost outside, ask where you last stopped to talk."
  pet: "Tell the most talkative person in the street, and give them a photograph to show around."
KD:
  sign: "the card of heat and hurry"
  thing: "At home, look near the cooker or the radiator. If it was lost outside, ask wherever you last had to rush."
  pet: "Look in warm spots, such as a boiler cupboard, a sunny wall or the shelter of a parked car."
AH:
  sign: "the card of home"
  thing: "At home, start just inside the front door. If it was lost outside, work back from your doorstep along the way you came."
  pet: "Search home itself once more, every cupboard and corner, and then the ground just outside the door."
2H:
  sign: "the sign of care rewarded"
  thing: "At home, go slowly over the room where you last used it. If it was lost outside, ring each place you visited in turn."
  pet: "Search the nearest gardens slowly, one at a time, looking under every bush and step."
3H:
  sign: "the card of haste"
  thing: "At home, look where you drop things as you dash in. If it was lost outside, try the place you left in a rush."
  pet: "Start from the way out and look for the first cover that an animal in a hurry would reach."
4H:
  sign: "the card of keeping out of sight"
  thing: "At home, look in zipped pockets and boxes with lids. If it was lost outside, ask what is being kept behind the counter."
  pet: "Try secluded places well away from people, and keep still there for a while before you call."
5H:
  sign: "the sign of second thoughts"
  thing: "At home, check whatever you nearly wore or carried that day. If it was lost outside, try wherever you turned back or changed plans."
  pet: "Go back and forth between home and the last sighting, since an unsure animal often doubles back."
6H:
  sign: "the card of the open hand"
  thing: "At home, look where you put things out for other people. If it was lost outside, ask where you last handed something over."
  pet: "Ask whether someone kind has taken in a friendly stray, and leave your number with them."
7H:
  sign: "the sign of changeable weather"
  thing: "At home, look among the coats and umbrellas. If it was lost outside, ask wherever you took a layer off or put one on."
  pet: "Look where an animal would shelter from the weather, in porches, under decking and beneath hedges."
8H:
  sign: "the card of company at table"
  thing: "At home, look under the table and on the chairs. If it was lost outside, ask wherever you last ate or drank."
  pet: "Go out at the usual mealtime, and make the familiar sound of the bowl or the packet."
9H:
  sign: "the card of wishes and favourite places"
  thing: "At home, feel down the side of your favourite seat. If it was lost outside, ask at the place you most like stopping."
  pet: "Visit the place your pet loves best, and try it again at different times of day."
10H:
  sign: "the card of the happy household"
  thing: "At home, try the room where everyone gathers. If it was lost outside, ask wherever you last sat among other people."
  pet: "Put bedding that smells of home by the door, and have someone stay in to listen."
JH:
  sign: "the card of the closest friend"
  thing: "At home, look where a friend would sit. If it was lost outside, ask whoever was with you or heard from you that day."
  pet: "Have your pet's favourite person do the calling, in an everyday voice, with a well-loved toy."
QH:
  sign: "the card of the loyal heart"
  thing: "At home, try its usual place again, right to the back. If it was lost outside, ask wherever you are a regular."
  pet: "Leave something you have worn at the place of the last sighting, and return there regularly."
KH:
  sign: "the sign of warm goodwill"
  thing: "At home, look where someone might kindly have tidied it. If it was lost outside, check walls and ledges where a finder would set it."
  pet: "Knock on doors and ask to look in the gardens yourself, as most people are glad to help."
AS:
  sign: "the card of the hard task"
  thing: "At home, move the heavy furniture you have been searching round. If it was lost outside, make the tedious call to lost property."
  pet: "Take a torch to the awkward places, under floors, behind sheds and at the back of the garage."
2S:
  sign: "the sign of a change of place"
  thing: "At home, look behind whatever has lately been moved. If it was lost outside, ask wherever you changed seats, rooms or vehicles."
  pet: "Try anywhere your pet used to live or stay, and tell the people who are there now."
3S:
  sign: "the card of the road"
  thing: "At home, search the hall and whatever you last carried through it. If it was lost outside, retrace the trip or ring the transport company."
  pet: "Follow your usual routes on foot, and ask whether any van or car stood open nearby that day."
4S:
  sign: "the card of rest"
  thing: "At home, look in and under the bed or sofa. If it was lost outside, ask wherever you last sat down."
  pet: "Check dark, quiet places that would suit a long sleep, under beds indoors and in sheds outside."
5S:
  sign: "the sign of a brief commotion"
  thing: "At home, look on the floor where it could have been knocked. If it was lost outside, try wherever you were last flustered."
  pet: "Wait until the noise of the day has died down, then try the hiding places nearest to home."
6S:
  sign: "the card of the long road"
  thing: "At home, begin with the room farthest from the door. If it was lost outside, ask at the far end of your route."
  pet: "Search outward in widening circles, and let the shelters in neighbouring districts know as well."
7S:
  sign: "the old sign of tears, and so of water"
  thing: "At home, look by the sink and in the washing. If it was lost outside, ask where you washed your hands or sheltered from rain."
  pet: "Try places where an animal could get a drink, such as a garden tap, and leave water by your door."
8S:
  sign: "the card of obstacles"
  thing: "At home, look behind doors and furniture. If it was lost outside, ask at any gate, barrier or queue that held you up."
  pet: "Follow the fences and walls near home, since an animal may be waiting on the wrong side of one."
9S:
  sign: "the card of the wakeful night"
  thing: "At home, shine a torch under the bed and into dark corners. If it was lost outside, try the dimmest place you stopped, by daylight."
  pet: "Go out after dark with a torch and a companion, call softly, and leave long pauses to listen."
10S:
  sign: "the sign of being hemmed in"
  thing: "At home, try the narrow gaps beside the furniture. If it was lost outside, ask someone to check between the seats where you were."
  pet: "Ask the neighbours to open their sheds and garages, where a curious animal is easily shut in."
JS:
  sign: "the card of the idler"
  thing: "At home, look by the job you left half done. If it was lost outside, ask wherever you sat or stood waiting."
  pet: "Try the best lounging places nearby, such as a greenhouse, a flat roof or somebody else's garden chair."
QS:
  sign: "the card of solitude"
  thing: "At home, try the corner where you go to be alone. If it was lost outside, try the quietest place you stopped."
  pet: "Look around quiet, overgrown or empty places nearby, asking the owner before you go in."
KS:
  sign: "the card of officialdom"
  thing: "At home, look where you keep your official papers. If it was lost outside, ask at the lost property office or the police desk."
  pet: "Report your pet missing to the local animal warden and the microchip register, and ask about animals brought in."
