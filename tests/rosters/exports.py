"""Class lists as schools' systems export them."""

EXPORTS = {
    "classroom grades": """\
        Last Name,First Name,Email Address,Number bonds,Name the shapes
        Date,,,3 Sep 2026,10 Sep 2026
        Points,,,100,20
        Okafor,Ada,ada@example.org,90,
        Page,Max,max@example.org,,12
        Class average,,,90,12""",
    "classroom sheet": """\
        Oak maths,,,,3 Sep
        Open Classroom,,,,Number bonds
        ,,,,100
        ,,Class average,85%,85
        Okafor,Ada,ada@example.org,90%,90
        Page,Max,max@example.org,80%,80""",
    "moodle": """\
        First name,Last name,ID number,Institution,Email address,Quiz: Sums (Real),Last downloaded
        Ada,Okafor,,Elm Road,ada@example.org,9.00,1790000000
        Max,Page,,Elm Road,max@example.org,-,1790000000
        Overall average,,,,,9.00,""",
    "school data sync": """\
        SIS ID,School SIS ID,Username,Password,First Name,Last Name,Middle Name,Grade,Status
        1,10,aokafor,secret,Ada,Okafor,Ngozi,2,Active
        2,10,tgone,secret,Tom,Gone,,2,Inactive
        3,10,mpage,secret,Max,Page,,2,Active""",
    "oneroster": """\
        sourcedId,status,enabledUser,role,username,givenName,familyName,preferredGivenName
        1,active,true,administrator,a,Irene,Holt,
        2,active,true,student,b,Adaeze,Okafor,Ada
        3,tobedeleted,true,student,c,Tom,Gone,
        4,,true,guardian,d,Pat,Page,
        5,,true,aide,e,Sue,Ray,
        6,,true,student,f,Max,Page,""",
    "arbor": """\
        Student,Legal First Name,Legal Last Name,Preferred First Name,Reg. Form,Guardian 1 Name
        Okafor Adaeze,Adaeze,Okafor,Ada,Oak,Grace Okafor
        Page Max,Max,Page,,Oak,Pat Page""",
    "sims": """\
        Registration Group List,,,
        Class Teacher: Mrs I Holt,,,
        Surname Forename,Gender,DOB,Reg
        Okafor Ada,F,1 May 2019,Oak
        Page Max,M,2 June 2019,Oak
        Males: 1,Females: 1,Total: 2,""",
    "sims legal names": """\
        Legal Surname,Legal Forename,Surname,Forename,UPN
        Okafor,Adaeze,Okafor,Ada,A1
        Page,Maximilian,Page,Max,A2""",
    "powerschool": """\
        Student_Number,LastFirst,Grade_Level,Home_Room,Mother
        1,"Okafor, Ada N",2,Holt,"Okafor, Grace"
        2,"Page, Max Henry",2,Holt,"Page, Pat" """,
    "clever": """\
        School_id,Student_id,Last_name,Middle_name,First_name,Contact_type,Contact_name
        1,1,Okafor,Ngozi,Ada,guardian,Grace Okafor
        1,1,Okafor,Ngozi,Ada,emergency,Obi Okafor
        1,2,Page,,Max,guardian,Pat Page""",
    "canvas": """\
        Student,ID,SIS User ID,Section,Sums (7)
        Points Possible,,,,10
        "Okafor, Ada",1,a,Oak,9
        "Page, Max",2,b,Oak,
        "Student, Test",3,,Oak,""",
    "teams report": """\
        1. Summary
        Meeting title,Morning maths
        Attended participants,3

        2. Participants
        Name,First Join,Last Leave,Email,Participant ID (UPN),Role
        Irene Holt,9:00,9:30,holt@example.org,holt@example.org,Organizer
        Ada Okafor,9:01,9:30,ada@example.org,ada@example.org,Presenter
        Max Page (Unverified),9:02,9:30,,,Attendee

        3. In-Meeting Activities
        Name,Join Time,Leave Time,Email,Role
        Irene Holt,9:00,9:30,holt@example.org,Organizer
        Ada Okafor,9:01,9:10,ada@example.org,Presenter
        Ada Okafor,9:12,9:30,ada@example.org,Presenter""",
    "a row for each section": """\
        Student ID,Student Name,Section ID,Relationship Type
        1,Ada Okafor,M2,Mother
        1,Ada Okafor,E2,Mother
        2,Max Page,M2,Father""",
    "parents first": """\
        Parent First Name,Parent Last Name,Teacher Name,Child's First Name,Child's Last Name
        Grace,Okafor,Irene Holt,Ada,Okafor
        Pat,Page,Irene Holt,Max,Page""",
    "two header rows": """\
        Parent,,Pupil,
        First name,Last name,First name,Last name
        Grace,Okafor,Ada,Okafor
        Pat,Page,Max,Page""",
    "a form": """\
        Timestamp,Your name,What is your child's name?,Allergies
        3/9/2026,Grace Okafor,Ada Okafor,Nuts
        4/9/2026,Pat Page,Max Page,None""",
    "pages": """\
        No.,Name,Age
        1,Ada Okafor,7
        Page 1 of 2,,
        No.,Name,Age
        2,Max Page,6
        3,Mrs Irene Holt,

        ,Elm Road,""",
    "no header": """\
        1,Ada Okafor,F,Oak,student
        2,Irene Holt,F,Oak,teacher
        3,Max Page,M,Oak,student""",
    "an unknown language": """\
        Zenbakia,Ikaslea,Adina
        1,Ada Okafor,7
        2,Max Page,6""",
}
