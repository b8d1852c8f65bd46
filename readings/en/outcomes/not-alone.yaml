# Whether the asker will end up alone. Yes means not alone. The asker may be any age, and may be lonely now.
"yes": "The cards do not see you ending up alone."
almost: "There is company in your future, though you may have to invite it."
not-yet: "This lonely feeling may last a while, but it is not your whole future."
"no": "The cards see a quiet stretch ahead, but not a lifetime alone."
dated: "You may feel much less alone {{ time }}."
early: "A first sign of closer company may come {{ time }}."
undated: "The cards cannot yet say when closer company will come."
slow: true
out:
  warmth:
    with: doubt
    why: "You care about people too readily to be left without them."
    for: "Your warmth wins you friends wherever you stay for long, often without your noticing."
    against: "The doubt about whether anyone will be there is easing. It still comes at times, but you know now that it passes."
    close: "When it does come, get in touch with someone you are fond of. Send a few words, and tell them what brought them to mind."
  support:
    with: silence
    why: "Some of the people who will be in your future are in your life already."
    for: "You have more goodwill around you than you have drawn on, among people who would be pleased to be asked."
    against: "It is getting easier to admit that you want company, and the habit of saying that you are fine is wearing thin."
    close: "People will be glad to hear that you would like to see them. The next time someone says that you must meet up, suggest a day."
  openness:
    with: past
    why: "There are people you have yet to meet who will matter to you very much."
    for: "You are still open to someone new, and that counts for more here than your age or your luck so far."
    against: "The lonely times behind you are weighing less, and you no longer assume that the future must be the same."
    close: "So give yourself the chance to meet those new people. Pick one friendly place where you could become a regular, and go once."
failed:
  strain:
    with: steadiness
    why: "The future looks loneliest when you are worn out."
    for: "You have got yourself steadily through lonely hours before, and things have often looked better in the morning."
    against: "Tiredness can make one quiet evening feel like the rest of your life. You end up grieving over years that have not happened."
    close: "So take it one evening at a time, as you have before. Eat something, get some rest, and choose one person to speak to tomorrow, even about nothing much."
  silence:
    with: warmth
    why: "People who would gladly be closer to you may not know that you want company."
    for: "You have real warmth to give, and you would be glad if someone lonely turned to you."
    against: "Loneliness is hard to mention, and it is easier to say that you are fine. People believe you and leave you in peace, which is the last thing that you want."
    close: "Others would be just as glad if you turned to them. Tell one person that you could do with some company, and suggest a day."
  ideal:
    with: openness
    why: "There is more than one way to have close company in your life."
    for: "You are open to people of all kinds, and able to grow fond of someone you never expected to."
    against: "It is easy to feel that only one great love would count. Then friends and neighbours seem to be nothing, and the future looks emptier than it is."
    close: "So keep hoping for love, and be open to other kinds of company too. Invite someone you like to share a meal or a walk."
  doubt:
    with: clarity
    why: "Because you cannot see who will be with you, it feels as though nobody will."
    for: "You can think clearly, and you know that you never saw any of the important people in your life coming."
    against: "Not knowing is hard, and it is easy to mistake for bad news. Nobody gets a guarantee, even those who end up well loved."
    close: "Good people have come into your life without warning before. Think of someone who has mattered to you, and how little you suspected on the day before you met."
  past:
    with: warmth
    why: "Past loneliness can make it hard to believe that anyone will stay."
    for: "You still care about people, after everything. That warmth is what new attachments are made from, and you have kept it."
    against: "After an old hurt, it feels safer not to need people much. That spares you some pain, but it also keeps acquaintances from becoming friends."
    close: "So show a little of that warmth, in a way that feels safe. Ask one acquaintance for a small favour, and let them have the pleasure of doing it."
  others:
    with: steadiness
    why: "Seeing other people in couples makes your own future look lonelier than it is."
    for: "You are loyal, and you keep up with people year after year. Lasting company is built that way, with or without a wedding."
    against: "Other people can all seem to have something that you missed. But you see them at their happiest, and compare that with your own worst night."
    close: "So think less about couples and more about friends, since you are good at keeping them. Suggest something regular to one person, even a weekly phone call."
