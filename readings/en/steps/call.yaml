# Whether to ring someone. Who it is, and whether the call is personal or practical, are not known.
doing: "making the call"
"yes": "The cards are in favour of picking up the phone."
almost: "Make the call, once you have your first sentence ready."
not-yet: "Unless it is urgent, leave the call until a little later."
"no": "Unless it is urgent, the cards advise against ringing as things stand."
advice: "Know your first sentence, and think when there would be time to talk."
out:
  warmth:
    with: silence
    why: "Your voice will do more in this call than a written message could."
    for: "There is a friendliness in the way that you speak, and it tells people at once that you mean well."
    against: "The awkwardness of breaking the quiet is shrinking. It is down to about the length of the ringing tone."
    close: "So you have only a few rings to get through before the friendliness takes over. Choose a civilised hour, and begin by asking whether it is a good time."
  clarity:
    with: doubt
    why: "A few minutes on the phone would replace a good deal of wondering."
    for: "You are clear about why you are ringing, and can get to the point without being abrupt."
    against: "You are running out of ways to imagine the conversation, and the real one has begun to look like less work."
    close: "Give the real conversation your clear reason, and the imaginary ones can stop. Jot down the main point, and have it in front of you when you dial."
  steadiness:
    with: delay
    why: "This call is a smaller job than putting it off has made it seem."
    for: "You are reliable about anything that has a fixed place in your day, pleasant or otherwise."
    against: "The habit of saying “later” is losing its appeal. You have noticed that later is never any more convenient."
    close: "So give the call a fixed place, and let habit carry you to it. Name a time, find a quiet corner, and if nobody answers, leave one short message."
failed:
  haste:
    with: steadiness
    why: "A call made this minute would catch you before you had collected yourself."
    for: "You have a steady manner when you give it a moment, and it carries well down a telephone."
    against: "A call has no drafts. Dial on impulse, and whatever is uppermost comes out first, and the rest of the conversation goes on recovering from it."
    close: "So give your steady voice time to arrive before you dial. Put the phone down, make a drink, and see what you still want to say when the cup is empty."
  doubt:
    with: clarity
    why: "You are hovering over the number without having settled what the call is for."
    for: "You can think clearly about what you want, whether that is an answer, an arrangement or just a voice."
    against: "Without that, you guess at how they will sound and lose your nerve by turns. You could talk for ten minutes and ring off no wiser."
    close: "One clear purpose would end the hovering. Write down what you would like to know by the end of the call, and check that ringing is the way to find out."
  others:
    with: warmth
    why: "A ringing phone arrives in the middle of somebody else's day."
    for: "You are considerate, and would much sooner be welcome than merely be answered."
    against: "You cannot see whether they are busy, driving or in company. Catch them badly, and you will get a short, distracted voice and spend the evening taking it personally."
    close: "So put your consideration into the timing. Think when this person is usually free, and whether a line asking for a good moment would suit better than a surprise."
  ideal:
    with: openness
    why: "You have scripted this call, and the other end has not seen the script."
    for: "You are quick to adapt in real conversation, and better at listening than at reciting."
    against: "Your version has them answering on the third ring and saying the expected thing. A different opening, or a recorded voice, would throw the whole speech out."
    close: "Trust yourself to adapt, and carry less into the call. Cut the speech to three words on a scrap of paper, and decide what you would do about voicemail."
  strain:
    with: support
    why: "Dreading this call has tired you more than the call itself would."
    for: "You have someone who would gladly keep you company before it, or hear about it afterwards."
    against: "Worry tightens the voice and empties the head. In that state you would agree to anything to get off the line, and remember your real point later."
    close: "So warm up on a voice that does not worry you. Ring that person first, and try out your opening sentence on them."
  silence:
    with: clarity
    why: "The real reason for this call is the part that you are likeliest to leave out."
    for: "You know exactly what it is, and can put it plainly when nobody is listening."
    against: "On the phone it is easy to go on being pleasant until someone has to leave. Then the thing is squeezed in after the goodbyes have started, or never said."
    close: "Get the plain version ready while nobody is listening. Write it down, and decide whether you are prepared to say it in the first two minutes."
