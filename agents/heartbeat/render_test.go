package heartbeat

import (
	"encoding/xml"
	"strings"
	"testing"
)

func TestSchedulesInEachForm(t *testing.T) {
	command := []string{"/bin/graph", `/a b/it's 5% <&>`}
	for _, c := range []struct {
		scheduler      scheduler
		schedule, want string
	}{
		{crontab{}, "0 3 * * 7", `0 3 * * 0 '/bin/graph' '/a b/it'\''s 5'\%' <&>' # job`},
		{crontab{}, "*/20 9-11 * jan,MAR 5-7", "0,20,40 9,10,11 * 1,3 0,5,6 "},
		{launchd{}, "0 3 * * sun", "<dict><key>Minute</key><integer>0</integer><key>Hour</key><integer>3</integer>" +
			"<key>Weekday</key><integer>0</integer></dict>"},
		{launchd{}, "5,35 * * * *",
			"<integer>5</integer></dict>\n    <dict><key>Minute</key><integer>35</integer></dict>"},
		{taskScheduler{}, "0 3 * * 0", "T03:00:00</StartBoundary><ScheduleByWeek><WeeksInterval>1</WeeksInterval>" +
			"<DaysOfWeek><Sunday/></DaysOfWeek>"},
		{taskScheduler{}, "*/15 9-10 * * *", "<Interval>PT15M</Interval><Duration>PT105M30S</Duration></Repetition>" +
			"<StartBoundary>2024-01-01T09:00:00</StartBoundary><ScheduleByDay>"},
		{taskScheduler{}, "0 3 * * *", "<DisallowStartIfOnBatteries>false<"},
		{taskScheduler{}, "0 3 * * *", "<StopIfGoingOnBatteries>false<"},
		{taskScheduler{}, "30 1 15 6 *", "<DaysOfMonth><Day>15</Day></DaysOfMonth><Months><June/></Months>"},
		{taskScheduler{}, "30 1 * 6 1",
			"<Week>Last</Week></Weeks><DaysOfWeek><Monday/></DaysOfWeek><Months><June/></Months>"},
	} {
		when, err := parseSchedule(c.schedule)
		if err != nil {
			t.Fatal(err)
		}
		text, err := c.scheduler.render("job", when, command)
		if err != nil || !strings.Contains(text, c.want) {
			t.Errorf("%T, %s: %v\n%s", c.scheduler, c.schedule, err, text)
		}
		if err := xml.Unmarshal([]byte(text), new(struct{})); err != nil && c.scheduler != (crontab{}) {
			t.Errorf("%T, %s: %v", c.scheduler, c.schedule, err)
		}
	}
}

func TestBadJobs(t *testing.T) {
	job := func(name, schedule string) string {
		return `{"name":"` + name + `","schedule":"` + schedule + `","prompt":"p"}`
	}
	for jobs, want := range map[string]string{
		job("a b", "* * * * *"):                             "a name is",
		job("a", "* * * * *") + "," + job("a", "* * * * *"): "twice",
		job("a", "@daily"):                                  "five cron fields",
		job("a", "61 * * * *"):                              "above maximum",
		job("a", ", * * * *"):                               "empty field",
		job("a", "0 0 1 * 1"):                               "two jobs",
		`{"name":"a","schedule":"* * * * *"}`:               "no prompt",
		"{":                                                 "line 1",
	} {
		if _, err := parseJobs(`{"jobs":[` + jobs + `]}`); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", jobs, err, want)
		}
	}
}
