# Hearts: love, home and friends. The tone marks are model-labelled.
AH:
  tone: mixed
  keywords: "home, family, belonging"
  essence: "the pull of home"
  general:
    freed: "Home is behind you in this. The people who know where you keep the spoons will make room for a change."
    held: "Something at home wants settling first, and you carry it about with you like the wrong set of keys."
  love:
    freed: "Affection is heading indoors, towards shared suppers and a second toothbrush. Look for the person you can be dull with, happily."
    held: "Two people can be very fond and still mean different things by home. Old family habits are taking up part of the sofa."
  work:
    freed: "Good work starts from a settled base. Where you feel you belong, you stop watching the door and get twice as much done."
    held: "Home and work are drawing on the same hours, and whichever you are attending to, you feel you owe the other."
  money:
    freed: "The household is where money does most good just now. What goes on roof, table and family is seldom regretted."
    held: "The household has first claim on the purse, and takes its share in amounts too small for anyone to mention."
  journey:
    freed: "A door stands open at the far end, with a kettle behind it. Strange rooms should soon feel like your own."
    held: "Your roots go deeper than you allowed for. Part of you is packing, and part keeps putting things back on the shelf."
  counsel:
    freed: "Talk it over at the kitchen table with whoever will have to live with the result."
    held: "Put one thing right at home before you take on anything beyond the front door."
2H:
  tone: good
  keywords: "success, care, small attentions"
  essence: "success that needs tending"
  general:
    freed: "Care is beginning to pay. The small things you bothered to get right are doing more for you than any bold stroke."
    held: "A modest success is going short of attention, like a plant that everyone assumes somebody else has watered."
  love:
    freed: "Small attentions are landing. Remembering how someone takes their tea will get you further than a speech would."
    held: "Fondness has been left to look after itself, which it does badly. The little courtesies are the ones going missing."
  work:
    freed: "The second read-through earns its keep. Careful work gets noticed, chiefly by people who have had to correct the other kind."
    held: "Good work is snagged on its last details, the dull ones you have been saving for a day when you feel like it."
  money:
    freed: "A small gain comes of paying attention: a price compared, a date remembered, a bill read to the bottom."
    held: "The margin is thin enough for carelessness to eat. Whatever gain there is lies in figures you have only skimmed."
  journey:
    freed: "Preparation smooths the road. Ten minutes spent confirming things will feel wasted, which is how you know it worked."
    held: "One small arrangement is still loose, a booking or a date, and the larger plan is hanging from it."
  counsel:
    freed: "Keep up the small, careful habits, especially once they start to seem unnecessary."
    held: "Go back to the detail you skipped and give it one undivided hour."
3H:
  tone: ill
  keywords: "rashness, haste, self-made trouble"
  essence: "your own haste"
  general:
    freed: "A hasty step can still be taken back. The comfort of trouble you made yourself is that you know who to speak to."
    held: "Impatience is making the knot tighter. Much of what feels like bad luck began with something done in a hurry."
  love:
    freed: "Words that came out too fast are losing their sting. A short apology, with no explanation attached, would see off the rest."
    held: "Your feelings are running several weeks ahead of the facts, and pressing for an answer tends to get the wrong one."
  work:
    freed: "A rushed job shows its faults while there is time to mend them. Owning up costs about five uncomfortable minutes."
    held: "You said yes before counting the hours, and the hurry to catch up keeps making more work than it clears."
  money:
    freed: "The urge to spend is cooling. What looked essential at midnight can be seen by daylight, with its price on."
    held: "An impulse is still being paid for, and a second quick decision is offering to put the first one right."
  journey:
    freed: "The itch to be off at any price is easing, and leaves you free to choose a route instead of an exit."
    held: "Haste is the weak point in the plan. Dates picked in a rush have a way of needing to be picked again."
  counsel:
    freed: "Own the hasty thing, mend it once, and then leave off apologising for it."
    held: "Write the message if you must, but sleep a night before you send it."
4H:
  tone: mixed
  keywords: "high standards, reserve, late choice"
  essence: "a heart hard to please"
  general:
    freed: "After long looking, you are nearly ready to choose. Being hard to please has at least taught you what pleases you."
    held: "Nothing on offer quite measures up, and the measure may be at fault. Waiting for perfect has become a comfortable occupation."
  love:
    freed: "A guarded heart is coming round in its own time. Affection that arrives late has usually read the terms and means to stay."
    held: "Someone is being compared with an ideal who never snores or runs late. No living person has yet won that contest."
  work:
    freed: "An exacting judge begins to thaw, possibly the one in your own head. Approval from that quarter is slow and worth having."
    held: "Polishing has taken the place of finishing. While nothing is good enough to hand over, nothing can be found wanting either."
  money:
    freed: "Being fussy has saved you more than it cost. Having turned down the poor offers, you will know a fair one on sight."
    held: "Holding out for the perfect price has a price of its own, and nobody sends you the bill for that."
  journey:
    freed: "The long list of places is shrinking at last. Going later than you meant to, you go knowing what you want."
    held: "Every destination has something wrong with it, and every date. Meanwhile staying put gets chosen without having to pass any test."
  counsel:
    freed: "When something meets your standard, say so, and resist raising the standard afterwards."
    held: "Cut your list of requirements to three, and look again at what you turned down."
5H:
  tone: ill
  keywords: "baseless jealousy, wavering, second thoughts"
  essence: "a jealous, wavering mood"
  general:
    freed: "A suspicion turns out to have very little under it. With that gone, making up your mind gets a good deal easier."
    held: "You keep changing your mind, mostly after looking at what other people have. The facts have hardly altered since you began."
  love:
    freed: "Jealousy is running out of material. The silence or the glance that kept someone awake probably has a very boring explanation."
    held: "Jealousy is writing a whole novel from one line of evidence, and affection blows hot or cold with each chapter."
  work:
    freed: "Somebody else's progress stops feeling like a remark about yours. The attention you get back is enough to settle on a course."
    held: "Watching the next desk is costing you time at your own. Each time a rival does well, your plan gets rewritten."
  money:
    freed: "Envy is loosening its hold on your purse. Once the neighbours are left out of the sum, it comes out smaller."
    held: "You are comparing your bank balance with other people's shop windows, and swinging between thrift and treats as a result."
  journey:
    freed: "The dithering between here and there is wearing itself out. The place you pass up will trouble you less than you expect."
    held: "Whichever way you lean, the other place starts to look sunnier. A person can get quite tired this way without leaving the house."
  counsel:
    freed: "Make your choice while your head is clear, and stop checking what everyone else chose."
    held: "Write down what you know and what you only suspect, then act on the first list."
6H:
  tone: mixed
  keywords: "generosity, easy trust, courtship"
  essence: "an open, trusting hand"
  general:
    freed: "Generosity gets things moving. A favour done without counting opens a door, though you might glance at who else comes through."
    held: "You have been giving more than comes back, and your good nature is starting to be treated as a public amenity."
  love:
    freed: "Courtship is in the air, whether of someone new or someone long since won. Enjoy the charm, and believe about two thirds."
    held: "One person is doing all the wooing and the other is having a lovely time. More generosity will not even that up."
  work:
    freed: "Help you gave freely has made you friends, and someone may come courting your talents. Flattery is a fair start to an offer."
    held: "Being obliging has filled your day with other people's tasks. Your own sit at the bottom, having nobody to plead for them."
  money:
    freed: "Money passes easily between open hands, and some kindness may flow your way. Just be clear which sums are gifts."
    held: "A soft heart is proving expensive. What was lent or promised on trust is in no hurry to find its way back."
  journey:
    freed: "The road looks a friendly one, with hospitality along it. Most who offer to carry your bag are simply being kind."
    held: "Too much of the plan rests on a pleasant assurance. An open invitation is a kind thing to hear, but hardly a booking."
  counsel:
    freed: "Make the generous offer, and keep it to a size you would never resent."
    held: "Say no to the next favour asked of you, and notice who stays friendly."
7H:
  tone: ill
  keywords: "fickleness, doubt, a fair-weather friend"
  essence: "a fair-weather friend"
  general:
    freed: "You are finding out who means what they say. The list is shorter than you hoped, but you can build on it."
    held: "Somebody's support changes with the weather, and your plans keep waiting to see what sort of day it is."
  love:
    freed: "Mixed signals are sorting themselves into a plain one. Whichever way it points, you get back the evenings spent decoding them."
    held: "Warm on Tuesday, distant by Friday: affection that comes and goes is keeping doubt alive, and passing the suspense off as romance."
  work:
    freed: "A half-hearted ally drops away or finally commits. Either is easier to work with than a name pencilled in."
    held: "Someone who agrees with you in the corridor goes quiet in the room. That backing has yet to bear any weight."
  money:
    freed: "A vague promise of money is shown for what it is worth, and you can do your sums with real figures again."
    held: "The budget leans on somebody's probably. They meant it when they said it, but they mean a great many things."
  journey:
    freed: "Doubt over who is coming, or who will meet you, begins to lift. The arrangements get simpler with every maybe crossed off."
    held: "A companion or contact keeps not quite confirming, and the good dates are slipping by while you are polite about it."
  counsel:
    freed: "Let the unreliable go without a scene, and thank the one who turned up."
    held: "Ask for a definite yes by a definite day, and have a plan that needs neither."
8H:
  tone: good
  keywords: "feasting, company, invitations"
  essence: "good company at table"
  general:
    freed: "Company does the matter good. More gets settled over a shared meal than in a week of thinking about it alone."
    held: "You have been keeping this to yourself and going short of company. Problems grow when they always dine alone."
  love:
    freed: "Love does well in company just now. A long supper and some laughter make it easy to say the tender thing."
    held: "The fun keeps being put off until everyone is less busy. Romance can live on very little, but it does need taking out."
  work:
    freed: "The useful conversation happens over lunch. People who have enjoyed your company tend to remember your name when it counts."
    held: "With your head always down, you miss what gets shared over coffee, and that is where half the help is handed out."
  money:
    freed: "There is room for a little pleasure in the accounts, and friendly talk may turn up a better deal than searching did."
    held: "The celebration will have to wait for the funds. Keeping pace with sociable friends adds up, one round at a time."
  journey:
    freed: "A place is being laid for you somewhere. The people you eat with will be what you remember of the going."
    held: "The plan has everything in it except people. Anywhere can feel flat until there is someone to have supper with."
  counsel:
    freed: "Accept the next invitation, and stay for the part after the plates are cleared."
    held: "Stop waiting to be asked: name an evening and feed two people you like."
9H:
  tone: good
  keywords: "the wish, fulfilment, riches, standing"
  essence: "your dearest wish"
  general:
    freed: "The wish leans your way. Something you have wanted for a long time has room to come closer."
    held: "The wish is real but kept waiting, perhaps because you have only ever asked for something smaller and more sensible."
  love:
    freed: "The heart's own wish is stirring. You may be offered more tenderness than you had budgeted for, and need only not argue."
    held: "What you most want from love is still unspoken. Even a devoted person can only guess, and will probably guess flowers."
  work:
    freed: "An ambition you rarely admit to is gaining ground. Your name stands higher with other people than it does with you."
    held: "The recognition you want hangs just out of reach, and pretending not to mind has been a little too convincing."
  money:
    freed: "The old readers saw riches here. Call it a step towards plenty, and towards the particular thing you wanted the money for."
    held: "Comfort stays on the horizon, partly because you have never put a figure on enough. A wish without a number keeps receding."
  journey:
    freed: "The place you daydream about is pulling harder. Of all your reasons for going, simply wanting to is the soundest."
    held: "The longed-for place is still filed under one day. Wishes keep well there, but they never get a departure time."
  counsel:
    freed: "Ask for the whole of what you want, without knocking anything off in advance."
    held: "Put your wish into one plain sentence, and check that you still want it."
10H:
  tone: good
  keywords: "happiness, family, contentment, kind surroundings"
  essence: "a houseful of happiness"
  general:
    freed: "Happiness is spreading outwards from the people closest to you, and there is enough to take the edge off any bad news."
    held: "There is contentment in the house, but you have put off enjoying it until this one question is settled."
  love:
    freed: "Love widens to take in families, friends and ordinary Sundays. Gladness of that sturdy sort can absorb a fair few quarrels."
    held: "A picture of the happy household is standing in front of the real thing, which is untidier and wants letting in."
  work:
    freed: "Good feeling among the people around you makes hard tasks lighter, and mistakes get forgiven that elsewhere would be minuted."
    held: "The pleasure has gone missing from the effort, and the people you are doing it all for get what is left of you."
  money:
    freed: "Family and goodwill make a cushion that no statement shows. What you have goes further for being enjoyed together."
    held: "Everyone's happiness is being charged to the same purse. They might be just as content with less, if anyone asked them."
  journey:
    freed: "There is a reunion feeling about this road. With the right faces at the end, even the delays become a good story."
    held: "Keeping the whole family happy has become a condition of going, and no route yet discovered manages that."
  counsel:
    freed: "Share whatever good news you have, and tell your own people first."
    held: "Give one evening to the people who make you happy, and leave this question outside."
JH:
  tone: good
  keywords: "closest friend, Cupid, an admirer"
  essence: "your closest friend"
  general:
    freed: "A close friend is ready to take your part, the kind who says yes first and asks what the favour is afterwards."
    held: "The friend who could help has heard only that you are fine. Loyalty cannot do much with so little to go on."
  love:
    freed: "Cupid is about, and dressed as a friend. The spark is likeliest where you already laugh at the same things."
    held: "Cupid has the arrow ready and has lost his nerve. Something warmer is being passed off as just getting on well."
  work:
    freed: "A friend at your own level proves more use than anyone grand, with a good word, borrowed notes or a timely warning."
    held: "Friendship and duty have got tangled, and fondness is keeping one of you from saying what the work really needs."
  money:
    freed: "An old friend makes a good second opinion, having nothing to sell you and a clear memory of your last bargain."
    held: "Money is the one subject you and a good friend walk around. Embarrassment is keeping useful help out of reach."
  journey:
    freed: "A friend shortens the road, by coming along, carrying boxes or knowing someone with a spare bed at the other end."
    held: "There is a friend you would rather not be far from, and that weighs more in the plan than you have let on."
  counsel:
    freed: "Take your best friend up on the offer; it was meant when it was made."
    held: "Ring the friend you keep meaning to ring, and tell the unedited version."
QH:
  tone: good
  keywords: "devotion, loyalty, tenderness, a loving woman"
  essence: "a loyal heart"
  general:
    freed: "Someone who loves you steadily is at work on your behalf, and will not mention it. Kindness has real influence here."
    held: "A loyal person is being taken for granted, and it may be you. Patience that never complains still gets used up."
  love:
    freed: "Devotion is showing itself in the usual way, by turning up and remembering things. You can afford to take it at face value."
    held: "Deep feeling is being kept behind good manners. A faithful heart will wait a long time to be asked, and not enjoy it."
  work:
    freed: "Somebody kind has seen how hard you try and speaks well of you in your absence. Their encouragement is also accurate."
    held: "Loyalty is keeping you in a caring role that nobody measures. Holding everyone together leaves little time to be seen shining."
  money:
    freed: "A careful, affectionate hand steadies the purse. Advice from someone who cares how you sleep is worth more than a clever tip."
    held: "Love is doing the accounts and keeps putting its own needs last. Someone is quietly going without and calling it no trouble."
  journey:
    freed: "You have the blessing of someone who will miss you. Affection like that travels well, and generally packs you sandwiches."
    held: "A tender tie holds you near. Someone is being brave about the distance, and each of you is waiting for the other to speak."
  counsel:
    freed: "Trust the person who has always been kind to you, and let them do something."
    held: "Ask the one who never complains how they are, and wait for the second answer."
KH:
  tone: good
  keywords: "warmth, impulse, goodwill, a generous man"
  essence: "warm, impulsive goodwill"
  general:
    freed: "A big-hearted person is inclined to help, and to do it at once. Warmth will carry further here than a well-built argument."
    held: "Someone means very well and has not got round to it. The goodwill is real; the diary is the difficulty."
  love:
    freed: "Feeling comes out in a rush, unrehearsed and probably at the wrong moment. The clumsiness is how you know it is meant."
    held: "A warm nature has gone gruff, most likely from hurt pride. There is plenty of affection behind it, sulking."
  work:
    freed: "Someone senior likes you and decides by instinct. Show your enthusiasm, for they will remember it longer than your figures."
    held: "A well-disposed chief or teacher has promised more than they have arranged, and is now being enthusiastic about something else."
  money:
    freed: "A generous impulse works in your favour. Whoever holds the purse would rather be thought handsome about it than haggle."
    held: "A handsome offer, made in a glow, has yet to reach the bank. Large gestures are often slow with the paperwork."
  journey:
    freed: "A hearty welcome or a sudden invitation gives the plan a shove. Your host may be vague on details, but is glad of you."
    held: "The plan was made in a burst of good cheer and has stood there since, waiting for somebody to look up the trains."
  counsel:
    freed: "Ask in person while the mood is warm, and act on the answer that day."
    held: "Remind a well-meaning person of their promise, cheerfully, and with a date attached."
