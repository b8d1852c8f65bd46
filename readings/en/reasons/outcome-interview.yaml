steadiness:
  why: "Solid preparation is what shows in an interview, even through nerves."
  do: "Have three examples of good work ready to tell at any stage."
warmth:
  why: "Interviewers remember the candidate they would enjoy working with."
  do: "Follow the interview with a short, sincere note of thanks."
clarity:
  why: "The interview is most likely to turn on clear, honest answers."
  do: "Get the reason for wanting this job into two sentences."
support:
  why: "Other people's experience is a real advantage in an interview."
  do: "Talk through the likely questions with someone who has done some hiring."
openness:
  why: "Real curiosity about the job turns an interview into a conversation."
  do: "Think of two things worth asking about the daily work."
haste:
  why: "The risk in an interview is answering before the question has sunk in."
  do: "Practise taking one slow breath before starting each reply."
delay:
  why: "Interviews are often one stage in a slow process, with little said between."
  do: "Ask what the next step is, and when to expect news."
doubt:
  why: "It is almost impossible to judge an interview from the candidate's chair."
  do: "Note what is going well and one thing to improve, then stop analysing."
silence:
  why: "Interviewers can only credit the strengths that they actually hear about."
  do: "Choose one achievement to mention, in the room or in a follow-up."
others:
  why: "The interview is measured against other candidates, whom there is no way of knowing."
  do: "Concentrate on what the advert asks for, and keep another application going."
strain:
  why: "Nerves can make a capable person sound less so in an interview."
  do: "Keep the hours around the interview free, and include a walk."
ideal:
  why: "Wanting a flawless interview makes one stumble seem to ruin it."
  do: "Treat the meeting as a chance for both sides to decide."
means:
  why: "An interview can be thrown by small practical things, such as travel or a bad connection."
  do: "Double-check times, contact details and anything the employer has asked for."
past:
  why: "An awkward earlier experience can cast a shadow over this interview."
  do: "Prepare a short, calm answer to the most dreaded question."
