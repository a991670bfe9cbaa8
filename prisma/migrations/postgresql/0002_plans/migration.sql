INSERT INTO "Plan" ("id", "mcp", "flagshipTools", "callsPerMinute", "knowledgeEntries", "monthlyTokens", "monthlyPoints", "monthlyNotifications")
VALUES
    ('basic', false, false, 60, 1000, 1000000, 100, 1000),
    ('pro', true, false, 200, 10000, 10000000, 1000, 10000),
    ('flagship', true, true, 1000, 100000, 100000000, 10000, 100000),
    ('unlimited', true, true, NULL, NULL, NULL, NULL, NULL);
