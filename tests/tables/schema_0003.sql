-- A database as schema 0003 wrote it. Every later version must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE alerts (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	address TEXT NOT NULL, 
	call TEXT, 
	due DOUBLE, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "alerts" VALUES('a173dd522107764889221bbf',1,'json://127.0.0.1:9/zoe','answer',1.79820015218936419491e+09,0);
CREATE TABLE entries (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER, 
	base INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	forced TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('a173dd522107764889221bbf',0,'start',NULL,0,'[]','[]',1.79820012204729723932e+09);
INSERT INTO "entries" VALUES('a173dd522107764889221bbf',1,'start',NULL,0,'[]','[]',1.79820012205534839628e+09);
INSERT INTO "entries" VALUES('a173dd522107764889221bbf',2,'person',2,0,'["pass"]','[]',1.79820012206485605236e+09);
INSERT INTO "entries" VALUES('a173dd522107764889221bbf',3,'person',0,1,'["pass"]','[]',1.79820012206730604166e+09);
CREATE TABLE game_tables (
	id VARCHAR(32) NOT NULL, 
	game TEXT NOT NULL, 
	rules INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	options TEXT NOT NULL, 
	one_screen BOOLEAN NOT NULL, 
	owner_digest VARCHAR(64), 
	pace DOUBLE NOT NULL, 
	created DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	to_move INTEGER, 
	scores TEXT NOT NULL, 
	move_count INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, known_deal BOOLEAN DEFAULT 0 NOT NULL, winners TEXT DEFAULT '[]' NOT NULL, host INTEGER, affairs TEXT DEFAULT '{}' NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, news INTEGER DEFAULT '0' NOT NULL, deadline DOUBLE, pending_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "game_tables" VALUES('a173dd522107764889221bbf','star-architect',1,'5','{"stacked_decks": false}',0,NULL,0.0,1.79820012204205727582e+09,3,1,'[1, 1, 1]',2,1.79820012206691384314e+09,1,'[]',0,'{"rules":{"clock":{"seconds":86400,"increment":3600,"on_timeout":"bot"}},"times":{"left":[86400,86400.0,86400],"running":1,"since":1798200121.6618495,"furthest":2},"proposal":{"number":4,"kind":"end","seat":2,"waiting":[0,1],"base":0},"alerts":[1],"news":4}',6,4,1.79828652166184949868e+09,NULL);
CREATE TABLE messages (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('a173dd522107764889221bbf',1,'joined',2,'Cy','',1.79820012205544042587e+09);
INSERT INTO "messages" VALUES('a173dd522107764889221bbf',2,'started',NULL,'','',1.79820012205544042587e+09);
INSERT INTO "messages" VALUES('a173dd522107764889221bbf',3,'chat',2,'Cy','Good luck',1.79820012206956410414e+09);
INSERT INTO "messages" VALUES('a173dd522107764889221bbf',4,'asked_end',2,'Cy','',1.79820012218836498265e+09);
CREATE TABLE pulse (
	name VARCHAR(32) NOT NULL, 
	until DOUBLE NOT NULL, 
	lost DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "pulse" VALUES('clocks',1.79820024269167447086e+09,1.02982497215271);
CREATE TABLE seat_keys (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	token_digest VARCHAR(64) NOT NULL, 
	browser_digest VARCHAR(64), 
	salt VARCHAR(32), 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "seat_keys" VALUES('a173dd522107764889221bbf',0,0,'19bce0c39a435a19f7d067942f2c7a8eebde2a919fe36b72a70550fd313c2d55','9a505334c01a0adbf26d02332151e13fadfe0ce2fa0baa91189031529a74d4bf','7a542e562bb9144d17c21d00afe76766');
INSERT INTO "seat_keys" VALUES('a173dd522107764889221bbf',1,1,'241842153db502dc15b2384478941a9d27c4d47d7431e382533548b1be40d6e9',NULL,NULL);
INSERT INTO "seat_keys" VALUES('a173dd522107764889221bbf',2,2,'1b8c8c5a9ac2e2923cd3b3a6ac599e401ce40eaae71a6a974b920e6afbacd061',NULL,NULL);
CREATE TABLE "seats" (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	bot TEXT, 
	open BOOLEAN DEFAULT 0 NOT NULL, 
	notes TEXT DEFAULT '' NOT NULL, 
	notes_revision INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('a173dd522107764889221bbf',0,'Ann',NULL,0,'',0);
INSERT INTO "seats" VALUES('a173dd522107764889221bbf',1,'Zoë 星',NULL,0,'Build early',1);
INSERT INTO "seats" VALUES('a173dd522107764889221bbf',2,'Cy',NULL,0,'',0);
CREATE TABLE server_keys (
	purpose VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "server_keys" VALUES('invitations','275c20992f9b1a999195c5168bdb5ea610a0e098a75709af54bb40d9176156c6');
CREATE INDEX ix_game_tables_created ON game_tables (created);
CREATE INDEX ix_game_tables_deadline ON game_tables (deadline);
CREATE INDEX ix_game_tables_pending_since ON game_tables (pending_since);
CREATE INDEX ix_seat_keys_browser_digest ON seat_keys (browser_digest);
CREATE INDEX ix_alerts_due ON alerts (due);
COMMIT;
