# Whether people are talking about the asker, or who told a secret. Yes means that it does no harm. Nobody is named and no fear is confirmed.
"yes": "Any talk about you looks harmless, and will soon be forgotten."
almost: "Your good name looks safe, even if a remark or two goes round."
not-yet: "Your unease about gossip will take a little longer to settle."
"no": "The cards name nobody, and cannot promise that people will never talk."
dated: "The worry about gossip should blow over {{ time }}."
early: "The worry about gossip may begin to ease {{ time }}."
undated: "No date shows yet for this worry about gossip to pass."
out:
  steadiness:
    with: others
    why: "Your reputation rests on what people have seen of you, and talk cannot easily shift it."
    for: "You have behaved in much the same way for a long time, and anyone who hears a tale will check it against that."
    against: "Other people's attention is already moving on. It never stays long on someone who gives it so little to work with."
    close: "So go on being the person they have seen. Turn up where you usually do this week, and explain nothing unless a friend asks."
  support:
    with: doubt
    why: "You are spoken of more kindly behind your back than you imagine."
    for: "You have friends who take your part when you are not there, and who would not think it worth mentioning afterwards."
    against: "The suspicion that had you studying everybody's face is easing. A laugh across the room is starting to sound like just a laugh."
    close: "With less need to study faces, you can enjoy the friendly ones. Repay them in kind, and say something good today about a person who is absent."
  openness:
    with: strain
    why: "Talk has little hold on you once you can see the funny side."
    for: "You can take yourself lightly, and there is no sport in whispering about someone who is not ashamed."
    against: "The knot of worry about who knows what is loosening. Whole hours are passing in which you forget to wonder."
    close: "So let that lightness deal with whatever worry remains. If a remark does reach you, shrug, and ask the messenger about their weekend."
failed:
  doubt:
    with: clarity
    why: "Not knowing who has said what can do you more harm than the talk itself."
    for: "You are clear-headed, and can separate what you have actually heard from what you have pieced together."
    against: "Suspicion makes every lowered voice about you and every friend a possible source. You could grow cold towards several loyal people on the strength of a guess."
    close: "So let your clear head protect those friendships. Write down only what you know at first hand, and treat everybody as innocent of the rest."
  haste:
    with: steadiness
    why: "Nothing would give people more to talk about than a hurried attempt to stop them."
    for: "You have composure when you choose to use it, and a calm person makes a very dull subject."
    against: "The urge is to confront somebody, or to put the record straight with everyone at once. You might accuse the wrong person, and tell the story to people who had never heard it."
    close: "Stay composed, and any story will have little to feed on. Wait two days before you say anything, and then say it in private."
  others:
    with: support
    why: "What people say when you are out of the room is beyond your control."
    for: "You have people who know you too well to believe nonsense, and who would say so if they heard any."
    against: "Trying to manage everybody's opinion means watching each word and each face. You end up living for an audience that is mostly thinking about itself."
    close: "So narrow the audience to those who really know you. Count the people whose opinion matters, and tell one of them what is worrying you."
  silence:
    with: clarity
    why: "Gossip worries you most where there is something that you would rather keep private."
    for: "You know your own story, and you are clear about which parts of it are nobody else's business."
    against: "When a thing cannot be mentioned, you cannot ask who knows it. You are left dreading a question, with no idea what you would say."
    close: "A clear answer, prepared in advance, takes most of the dread away. Practise one short line, such as “That is private”, until it comes out calmly."
  past:
    with: warmth
    why: "Any old memory of being talked about makes each whisper sound louder now."
    for: "You are warm and trusting with people, and that has brought you far more good than harm."
    against: "Once you have felt exposed, the safe course seems to be telling nobody anything. It would stop the gossip, and it would also leave you lonely."
    close: "So keep your warmth, and simply choose where the confidences go. Think of who has never brought you anybody else's secrets, and start with them."
  strain:
    with: openness
    why: "Listening out for gossip is wearing you down more than any remark could."
    for: "You have interests and a sense of fun that reach well beyond this one circle of people."
    against: "Being on alert all day is exhausting. You scan the faces and reread the messages, and by evening one small set of people seems to be the whole world."
    close: "Your wider interests can shrink that circle back to its real size. Spend a few hours this week somewhere that nobody knows any of the names."
