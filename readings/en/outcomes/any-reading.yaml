# A general reading: what lies ahead, what the asker needs to know, any message. Nothing at all is known.
"yes": "The time ahead looks kind to you."
almost: "The outlook is mostly bright, with one thing needing your attention."
not-yet: "A quiet stretch lies ahead, better for preparing than for results."
"no": "The cards see some uphill going ahead, best taken at an easy pace."
dated: "Something should shift in your favour {{ time }}."
early: "A first sign of what is coming may show {{ time }}."
undated: "The cards mark no particular date in the time ahead."
out:
  warmth:
    with: others
    why: "The good in the time ahead comes from kindness that you have already shown."
    for: "You have been warmer to people than you remember. Small things that you did and forgot have been remembered at the other end."
    against: "Worry about what everyone thinks of you is fading, and it is getting easier to notice the ones who plainly like you."
    close: "So believe those people when their goodwill starts to show. The next time you are offered a compliment or a favour, say thank you and do not argue."
  clarity:
    with: doubt
    why: "Something that has puzzled you is about to become much simpler."
    for: "You have been thinking honestly, even when it felt fruitless. You now understand what you want far better than you did."
    against: "The uncertainty is lifting by itself. Options that once seemed equally weighty are sorting themselves into those that matter and those that never did."
    close: "All your clear head needs now is a little quiet in which to finish the job. Take a walk or a bath without your phone, and note what seems obvious afterwards."
  openness:
    with: strain
    why: "What lies ahead is a lighter spell, with room in it for a new interest."
    for: "Your curiosity is in good order. You still prick up your ears at an unfamiliar subject, and one of those could become a lasting pleasure."
    against: "The pressure that kept you to bare essentials is letting up, and odd half hours are beginning to come free."
    close: "Claim those half hours for your curiosity before the chores find them. Think of the last thing that you fancied trying, and look it up."
failed:
  strain:
    with: support
    why: "You need to hear that you are more tired than you admit."
    for: "You have people who would gladly do you a good turn. Some have been waiting to repay one of yours."
    against: "You have taken things on one at a time, each too small to refuse. Nobody sees the total, and you notice it only when some trifle undoes you."
    close: "So let somebody see the total. Write out everything that you are responsible for this week, show it to a friend, and accept the first offer of help."
  delay:
    with: steadiness
    why: "The message for you concerns the one thing that you keep meaning to deal with."
    for: "You are dependable once you have begun. You seldom leave a job half done, so the first few minutes are the only hard part."
    against: "Something probably came to mind just now: a letter, an appointment, a call. Putting it off clouds days that are otherwise fine."
    close: "Since you finish what you start, you need only arrange the start. Give the matter ten minutes tomorrow, simply to find out what it involves."
  silence:
    with: warmth
    why: "The coming weeks turn on something that you have been leaving unsaid."
    for: "You are fond of the people in your life, and have a kind way of putting things."
    against: "You assume that they know what you appreciate and what you need. They have to guess, and they guess wrong often enough to leave a small distance that nobody intended."
    close: "So trust your kind way of speaking, and save them the guesswork. Begin with the easy half, and thank one person for something that you have never mentioned."
  doubt:
    with: clarity
    why: "What you need to know is that your own judgement is better than you think."
    for: "You see people and situations clearly. Looking back, you often find that your first impression was sound."
    against: "Second-guessing sends you looking for one more opinion and one more sign. Each adds a little noise, until you can hardly remember what you thought in the first place."
    close: "Get your own view on record before the other voices arrive. Write what you make of your biggest question, and reread it in three days."
  haste:
    with: steadiness
    why: "The thing to watch in the days ahead is answering too quickly."
    for: "You have a calm, patient side, which made your best decisions. It only needs time to be heard."
    against: "A request, an offer or an irritating remark will seem to need a response at once. A yes given in five seconds can take up weeks, and so can a sharp word."
    close: "So buy your calmer side the time that it needs. Have the words “let me think about it” ready, and use them at least once this week."
  past:
    with: openness
    why: "The time ahead calls for a fresher idea of yourself."
    for: "You are more open to new things than you once were. Your tastes and abilities have gone on changing without any announcement."
    against: "Long ago you decided that you were no good at certain things, or not the type. You still turn them down on that evidence, which is years out of date."
    close: "Let the person you are now have a say in those old verdicts. Give half an hour to a pastime that you always dismiss."
