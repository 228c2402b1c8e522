"""Programs: competitions that a coordinator runs for many schools.

Teachers join a program, and each is put in a school, a region and a division. Those three are called places. A team
starts in its teacher's places, which decide the rankings and award lists that it is in.
"""
