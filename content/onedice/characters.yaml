# Whatever a template leaves of the 6 skill points is free to spend.
templates:
  - name: Archaeologist
    skills: {lore: 2, research: 1, investigation: 1}
    notes: Opens things that were sealed for a reason.
  - name: College Professor
    aliases: [Professor]
    skills: {lore: 2, research: 1, teaching: 1}
    notes: Wrote the paper on this, and was laughed at.
  - name: College Student
    aliases: [Student]
    skills: {lore: 1, research: 1}
    notes: Only came to the cabin for the weekend.
  - name: Cop
    skills: {bruiser: 1, shooting: 1, investigation: 1}
    notes: Drew the night shift again.
  - name: Cowboy/girl
    aliases: [Cowboy, Cowgirl]
    skills: {shooting: 1, bruiser: 1, ride: 1}
    notes: Wants to know what has been eating the herd.
  - name: Dinosaur/Monster Hunter
    aliases: [Dinosaur Hunter, Monster Hunter]
    skills: {lore: 1, research: 1, track: 1, survival: 1}
    notes: Carries a plaster cast of a very large foot.
  - name: Doctor
    skills: {medicine: 2, psychology: 1}
    notes: Has never seen bite marks like these.
  - name: Fantasy Barbarian
    aliases: [Barbarian]
    skills: {bruiser: 1, bludgeon: 1, blades: 2}
    notes: Few words, and fewer clothes.
  - name: Gang Member
    skills: {bruiser: 1, bludgeon: 1, dodgy: 1, intimidate: 1}
    notes: Nothing invades this street without asking.
  - name: Geek
    skills: {computers: 2, cryptology: 1, engineering: 1}
    notes: Decoded the signal weeks ago. Nobody read the post.
  - name: Inventor
    skills: {science: 2, research: 1}
    either: {engineering: 1, computers: 1}
    notes: It has not been tested, but there is no time.
  - name: Journalist
    skills: {research: 1, perception: 1, investigation: 2}
    notes: Runs towards the screaming.
  - name: Nurse
    skills: {medicine: 1, psychology: 1, negotiate: 1}
    notes: Noticed first that bed nine has no pulse and is asking for lunch.
  - name: Pilot
    skills: {pilot: 2, navigate: 1, engineering: 1}
    notes: That island is not on the chart.
  - name: Scientist
    skills: {science: 2, research: 2}
    notes: Would like it taken alive.
  - name: Soldier
    skills: {bruiser: 1, shooting: 2, intimidate: 1}
    notes: Has orders to hold the bridge, and six bullets.
  - name: Space Ranger
    skills: {pilot: 2, computers: 1, perception: 1}
    notes: Answers every distress call, against advice.

awards:
  - {name: Minor goal, least: 20, most: 30, notes: One step of the plot is done.}
  - {name: Major goal, least: 50, most: 100, notes: The movie is won.}
  - {name: Campaign's end, id: campaign, least: 200, most: 300, notes: The last sequel is over.}
  - {name: Good roleplay, id: roleplay, least: 10, most: 20, per-level: true, notes: A fine performance.}
  - {name: Evening's play, id: evening, least: 1, most: 3, track: ip, notes: For goals and roleplay.}
  - {name: Climax, least: 1, most: 3, track: ip, notes: "On top, as an adventure ends."}
