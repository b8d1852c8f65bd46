# Outside: weather, a match, a draw or a trifle. Each phrase follows the card's name, as a good or a poor omen.
AC:
  for: "the old sign of prosperity and a quiet mind"
  against: "a card of good fortune that is keeping it to itself today"
2C:
  for: "a card of let-downs, for once with nothing to report"
  against: "the traditional sign of a let-down"
3C:
  for: "the card of second chances, and of things coming right late"
  against: "a card that tends to say better luck next time"
4C:
  for: "a changeable card, here changing in the right direction"
  against: "an old sign of things that change at the last minute"
5C:
  for: "the sign of things falling happily together"
  against: "a card of things fitting together, which today they do not quite"
6C:
  for: "a steady card that usually delivers what was ordered"
  against: "a workaday card that gives nothing away for free"
7C:
  for: "the traditional sign of a small stroke of luck"
  against: "a small stroke of luck that seems to be wanted elsewhere"
8C:
  for: "the chancer's card, in one of its better moods"
  against: "an old warning against hoping for too much"
9C:
  for: "a stubborn card, digging in on the right side for once"
  against: "the card of things that refuse to oblige"
10C:
  for: "the old sign of luck that nobody was expecting"
  against: "a windfall card, with the wind blowing the other way"
JC:
  for: "the reliable friend of the pack, who turns up when wanted"
  against: "usually a reliable friend, but otherwise engaged today"
QC:
  for: "a kindly card, and a good one to have on your side"
  against: "a kindly card with little but sympathy to offer"
KC:
  for: "the card of fair play and fair dealing"
  against: "a strictly fair card that does no favours"
AD:
  for: "the traditional bringer of welcome news"
  against: "a sign of good news held up in the post"
2D:
  for: "the card of proving the doubters wrong"
  against: "an old sign of wishes meeting opposition"
3D:
  for: "a quarrelsome card that has taken your side of the argument"
  against: "the sign of a squabble, and of something to grumble about"
4D:
  for: "a card of small vexations, here getting out of the way"
  against: "an old sign of promises that are not kept"
5D:
  for: "the card of the pleasant surprise"
  against: "a card of surprises, and not always the ones ordered"
6D:
  for: "a sign of early promise, this time with something behind it"
  against: "the sign of a bright start that does not last"
7D:
  for: "a gossiping card, with something nice to pass on for once"
  against: "the old sign of small losses and much talk about them"
8D:
  for: "a sign of things that come good late in the day"
  against: "a card of late arrivals and uneven results"
9D:
  for: "a roving card with a surprise in its pocket"
  against: "a restless card that will not settle one way for long"
10D:
  for: "the old sign of plenty, and of getting full measure"
  against: "a card of plenty, in a stingy mood today"
JD:
  for: "a card that looks after its own, and today that means you"
  against: "a card that pleases itself and nobody else"
QD:
  for: "a sociable card, fond of an occasion and smiling on this one"
  against: "the flirt of the pack, who promises more than she means"
KD:
  for: "a fiery card that likes to get its way, and shares your view"
  against: "a stormy character, and not one to be coaxed"
AH:
  for: "the card of home comforts and of things as they should be"
  against: "a card that would rather have stayed at home"
2H:
  for: "the sign of a modest but real success"
  against: "a sign of success, but a shy one that is easily put off"
3H:
  for: "an impulsive card, whose first guess is sometimes the right one"
  against: "an old warning against counting chickens"
4H:
  for: "a card that is hard to please, and seems pleased"
  against: "the card of things not being quite as one wanted"
5H:
  for: "a wavering card that has come down on the right side"
  against: "a card that cannot make up its mind"
6H:
  for: "an open-handed card, in the mood to give"
  against: "a trusting card, inclined to hope for more than it gets"
7H:
  for: "a fickle card, caught on one of its friendly days"
  against: "the fair-weather friend of the pack, never one to rely on"
8H:
  for: "the card of good company and something to celebrate"
  against: "a festive card, with the celebrations on hold"
9H:
  for: "the wish card itself, and the best omen in the pack"
  against: "the wish card, left just out of reach"
10H:
  for: "the old sign of happiness all round"
  against: "a card of happiness, though it may have to be found elsewhere"
JH:
  for: "a good friend to have, and traditionally a lucky one"
  against: "a friendly card with more goodwill than influence"
QH:
  for: "a faithful card that seldom lets its admirers down"
  against: "the card of loyal hope, which is not always rewarded"
KH:
  for: "a warm and generous card, inclined to say yes"
  against: "a warm-hearted card that tends to promise too much"
AS:
  for: "a formidable card, and a useful one to have on your side"
  against: "the sternest omen in the pack, even in small matters"
2S:
  for: "the card of departures, here showing trouble the door"
  against: "an old sign of hopes and results going separate ways"
3S:
  for: "a traveller's card, which gets there by a roundabout road"
  against: "the sign of a bumpy road and a wrong turning or two"
4S:
  for: "a card of rest, suggesting that nothing much will go wrong"
  against: "a tired card, the sign of an off day"
5S:
  for: "a card whose bark is worse than its bite"
  against: "a short-tempered card, known for spoiling plans"
6S:
  for: "the sign of a reward that comes after some waiting"
  against: "the old sign of delay and heavy going"
7S:
  for: "an old sign of sorrow, here packing up to leave"
  against: "the traditional card of sighs and dampened spirits"
8S:
  for: "a cautious card that can find nothing to object to"
  against: "the old warning that plans may be upset"
9S:
  for: "the worrier's card, with its fears for once unfounded"
  against: "the traditional card of disappointment"
10S:
  for: "a heavy card, lifting like a cloud"
  against: "a heavy card that puts a damper on things"
JS:
  for: "the idler of the pack, who sometimes gets lucky without trying"
  against: "the sign of good intentions that come to little"
QS:
  for: "a sharp-tongued card that for once has no complaint"
  against: "the spoilsport of the pack, and true to form"
KS:
  for: "a stern judge, ruling in favour this time"
  against: "a stern judge, and not one to hear appeals"
