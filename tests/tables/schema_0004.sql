-- A database as schema 0004 wrote it. Every later version must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "entries" VALUES('885b4e740e2fbe8d324c91dd',0,'start',NULL,0,'["open 1", "bid 2", "bid 3", "bid 4", "pass", "open 1", "bid 1", "open 1", "bid 1", "bid 2", "open 1", "bid 1"]','[]',1.79822655257273340224e+09);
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
	updated DOUBLE NOT NULL, known_deal BOOLEAN DEFAULT 0 NOT NULL, winners TEXT DEFAULT '[]' NOT NULL, host INTEGER, affairs TEXT DEFAULT '{}' NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, news INTEGER DEFAULT '0' NOT NULL, deadline DOUBLE, pending_since DOUBLE, pack_name TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "game_tables" VALUES('885b4e740e2fbe8d324c91dd','star-architect',2,'0','{"stacked_decks": false}',1,NULL,0.0,1.79822655255794024466e+09,0,1,'[4, 2]',12,1.79822655255798149109e+09,1,'[]',0,'{"rules":{}}',0,0,NULL,NULL,'Zoë’s 星');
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
CREATE TABLE packs (
	table_id VARCHAR(32) NOT NULL, 
	sheets TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "packs" VALUES('885b4e740e2fbe8d324c91dd','{"control": [{"Id": "C00", "Name": "Control Compartment", "Airlocks": "NESW", "Hatches": "UD", "Picture": "control-compartment"}], "compartments": [{"Id": "C01", "Name": "Observatory", "Copies": "1", "Airlocks": "N", "Energy": "6", "People": "2", "Bonus": "1", "Picture": "observatory"}, {"Id": "C02", "Name": "Embassy", "Copies": "1", "Airlocks": "E", "Energy": "6", "People": "2", "Bonus": "1", "Picture": "embassy"}, {"Id": "C03", "Name": "Orbital Hotel", "Copies": "1", "Airlocks": "S", "Energy": "6", "People": "2", "Bonus": "1", "Picture": "orbital-hotel"}, {"Id": "C04", "Name": "Shipyard", "Copies": "1", "Airlocks": "W", "Energy": "6", "People": "2", "Bonus": "1", "Picture": "shipyard"}, {"Id": "C05", "Name": "Solar Array", "Copies": "1", "Airlocks": "N", "Energy": "2", "People": "2", "Bonus": "0", "Effect": "income 1 energy", "Picture": "solar-array"}, {"Id": "C06", "Name": "Medical Bay", "Copies": "1", "Airlocks": "E", "Energy": "5", "People": "2", "Bonus": "0", "Effect": "income 1 people", "Picture": "medical-bay"}, {"Id": "C07", "Name": "Solar Mirror", "Copies": "1", "Airlocks": "S", "Energy": "2", "People": "2", "Bonus": "0", "Effect": "income 1 energy", "Picture": "solar-mirror"}, {"Id": "C08", "Name": "Hydroponic Farm", "Copies": "1", "Airlocks": "W", "Energy": "5", "People": "2", "Bonus": "0", "Effect": "income 1 people", "Picture": "hydroponic-farm"}, {"Id": "C09", "Name": "Hiring Office", "Copies": "1", "Airlocks": "N", "Energy": "5", "People": "1", "Bonus": "0", "Effect": "rebate 1", "Picture": "hiring-office"}, {"Id": "C10", "Name": "Reactor", "Copies": "1", "Airlocks": "E", "Energy": "3", "People": "1", "Bonus": "0", "Effect": "boost 1", "Picture": "reactor"}, {"Id": "C11", "Name": "Officers'' Club", "Copies": "1", "Airlocks": "S", "Energy": "5", "People": "1", "Bonus": "0", "Effect": "rebate 1", "Picture": "officers-club"}, {"Id": "C12", "Name": "Converter", "Copies": "1", "Airlocks": "W", "Energy": "3", "People": "1", "Bonus": "0", "Effect": "boost 1", "Picture": "converter"}, {"Id": "C13", "Name": "Escape Pod", "Copies": "1", "Airlocks": "N", "Energy": "2", "People": "0", "Bonus": "0", "Picture": "escape-pod"}, {"Id": "C14", "Name": "Antenna Post", "Copies": "1", "Airlocks": "E", "Energy": "2", "People": "0", "Bonus": "0", "Picture": "antenna-post"}, {"Id": "C15", "Name": "Beacon", "Copies": "1", "Airlocks": "S", "Energy": "2", "People": "0", "Bonus": "0", "Picture": "beacon"}, {"Id": "C16", "Name": "Viewing Dome", "Copies": "1", "Airlocks": "W", "Energy": "2", "People": "0", "Bonus": "0", "Picture": "viewing-dome"}, {"Id": "C17", "Name": "Biology Lab", "Copies": "1", "Airlocks": "NS", "Energy": "5", "People": "4", "Bonus": "1", "Picture": "biology-lab"}, {"Id": "C18", "Name": "Physics Lab", "Copies": "1", "Airlocks": "EW", "Energy": "5", "People": "4", "Bonus": "1", "Picture": "physics-lab"}, {"Id": "C19", "Name": "Design Office", "Copies": "1", "Airlocks": "NS", "Energy": "3", "People": "1", "Bonus": "0", "Effect": "draw 1", "Picture": "design-office"}, {"Id": "C20", "Name": "Archive", "Copies": "1", "Airlocks": "EW", "Energy": "3", "People": "1", "Bonus": "0", "Effect": "draw 1", "Picture": "archive"}, {"Id": "C21", "Name": "Ore Warehouse", "Copies": "1", "Airlocks": "NS", "Energy": "3", "People": "1", "Bonus": "0", "Effect": "storage 1", "Picture": "ore-warehouse"}, {"Id": "C22", "Name": "Fuel Warehouse", "Copies": "1", "Airlocks": "EW", "Energy": "3", "People": "1", "Bonus": "0", "Effect": "storage 1", "Picture": "fuel-warehouse"}, {"Id": "C23", "Name": "Parts Warehouse", "Copies": "1", "Airlocks": "NE", "Energy": "3", "People": "1", "Bonus": "0", "Effect": "storage 1", "Picture": "parts-warehouse"}, {"Id": "C24", "Name": "Food Warehouse", "Copies": "1", "Airlocks": "ES", "Energy": "3", "People": "1", "Bonus": "0", "Effect": "storage 1", "Picture": "food-warehouse"}, {"Id": "C25", "Name": "Water Warehouse", "Copies": "1", "Airlocks": "SW", "Energy": "3", "People": "1", "Bonus": "0", "Effect": "storage 1", "Picture": "water-warehouse"}, {"Id": "C26", "Name": "Cargo Warehouse", "Copies": "1", "Airlocks": "NW", "Energy": "3", "People": "1", "Bonus": "0", "Effect": "storage 1", "Picture": "cargo-warehouse"}, {"Id": "C27", "Name": "Crew Quarters", "Copies": "1", "Airlocks": "NE", "Energy": "5", "People": "0", "Bonus": "0", "Effect": "gain 1 people", "Picture": "crew-quarters"}, {"Id": "C28", "Name": "Settler Quarters", "Copies": "1", "Airlocks": "ES", "Energy": "5", "People": "0", "Bonus": "0", "Effect": "gain 1 people", "Picture": "settler-quarters"}, {"Id": "C29", "Name": "Cryo Bay", "Copies": "1", "Airlocks": "SW", "Energy": "5", "People": "0", "Bonus": "0", "Effect": "gain 1 people", "Picture": "cryo-bay"}, {"Id": "C30", "Name": "Passenger Berth", "Copies": "1", "Airlocks": "NW", "Energy": "5", "People": "0", "Bonus": "0", "Effect": "gain 1 people", "Picture": "passenger-berth"}, {"Id": "C31", "Name": "Corridor", "Copies": "1", "Airlocks": "NE", "Hatches": "U", "Energy": "1", "People": "2", "Bonus": "0", "Picture": "corridor"}, {"Id": "C32", "Name": "Gallery", "Copies": "1", "Airlocks": "ES", "Hatches": "D", "Energy": "1", "People": "2", "Bonus": "0", "Picture": "gallery"}, {"Id": "C33", "Name": "Service Tunnel", "Copies": "1", "Airlocks": "SW", "Hatches": "U", "Energy": "1", "People": "2", "Bonus": "0", "Picture": "service-tunnel"}, {"Id": "C34", "Name": "Pump Room", "Copies": "1", "Airlocks": "NW", "Hatches": "D", "Energy": "1", "People": "2", "Bonus": "0", "Picture": "pump-room"}, {"Id": "C35", "Name": "Workshop", "Copies": "1", "Airlocks": "NES", "Hatches": "D", "Energy": "1", "People": "3", "Bonus": "0", "Picture": "workshop"}, {"Id": "C36", "Name": "Assembly Shop", "Copies": "1", "Airlocks": "ESW", "Hatches": "U", "Energy": "1", "People": "3", "Bonus": "0", "Picture": "assembly-shop"}, {"Id": "C37", "Name": "Repair Bay", "Copies": "1", "Airlocks": "NSW", "Hatches": "D", "Energy": "1", "People": "3", "Bonus": "0", "Picture": "repair-bay"}, {"Id": "C38", "Name": "Recycling Shop", "Copies": "1", "Airlocks": "NEW", "Hatches": "U", "Energy": "1", "People": "3", "Bonus": "0", "Picture": "recycling-shop"}, {"Id": "C39", "Name": "Mess Hall", "Copies": "1", "Airlocks": "NES", "Hatches": "U", "Energy": "4", "People": "1", "Bonus": "0", "Picture": "mess-hall"}, {"Id": "C40", "Name": "Gymnasium", "Copies": "1", "Airlocks": "ESW", "Hatches": "D", "Energy": "4", "People": "1", "Bonus": "0", "Picture": "gymnasium"}, {"Id": "C41", "Name": "Customs Hall", "Copies": "1", "Airlocks": "NSW", "Hatches": "U", "Energy": "4", "People": "1", "Bonus": "0", "Picture": "customs-hall"}, {"Id": "C42", "Name": "Transfer Hall", "Copies": "1", "Airlocks": "NEW", "Hatches": "D", "Energy": "4", "People": "1", "Bonus": "0", "Picture": "transfer-hall"}, {"Id": "C43", "Name": "Market", "Copies": "1", "Airlocks": "NES", "Energy": "5", "People": "2", "Bonus": "0", "Effect": "link bonus 3", "Picture": "market"}, {"Id": "C44", "Name": "Exchange", "Copies": "1", "Airlocks": "ESW", "Energy": "5", "People": "2", "Bonus": "0", "Effect": "link bonus 3", "Picture": "exchange"}, {"Id": "C45", "Name": "Winter Garden", "Copies": "1", "Airlocks": "NSW", "Energy": "5", "People": "2", "Bonus": "0", "Effect": "link bonus 3", "Picture": "winter-garden"}, {"Id": "C46", "Name": "Town Hall", "Copies": "1", "Airlocks": "NEW", "Energy": "5", "People": "2", "Bonus": "0", "Effect": "link bonus 3", "Picture": "town-hall"}, {"Id": "C47", "Name": "Central Plaza", "Copies": "1", "Airlocks": "NESW", "Energy": "5", "People": "2", "Bonus": "0", "Effect": "link bonus 4", "Picture": "central-plaza"}, {"Id": "C48", "Name": "Spaceport", "Copies": "1", "Airlocks": "NESW", "Energy": "8", "People": "3", "Bonus": "1", "Picture": "spaceport"}, {"Id": "Z1", "Name": "Ice Mine", "Name (ru)": "Ледяная шахта", "Airlocks": "NS", "Energy": "1", "People": "1", "Effect": "gain 2 energy"}], "energy": [{"Id": "B1", "Name": "Battery Pack", "Copies": "4", "Effect": "gain 2 energy", "Picture": "battery-pack"}, {"Id": "B2", "Name": "Fuel Cells", "Copies": "4", "Effect": "gain 3 energy", "Picture": "fuel-cells"}, {"Id": "B3", "Name": "Ore Barge", "Copies": "3", "Effect": "gain 4 energy", "Picture": "ore-barge"}, {"Id": "B4", "Name": "Helium Tanker", "Copies": "2", "Effect": "gain 6 energy", "Picture": "helium-tanker"}], "events": [{"Id": "V01", "Name": "Meteor Shower", "Copies": "1", "Who": "all", "Effect": "toll 2 energy", "Picture": "meteor-shower"}, {"Id": "V02", "Name": "Solar Flare", "Copies": "1", "Who": "all", "Effect": "cap 7 people", "Picture": "solar-flare"}, {"Id": "V03", "Name": "Epidemic", "Copies": "1", "Who": "all", "Effect": "cap 6 people", "Picture": "epidemic"}, {"Id": "V04", "Name": "Settler Ship", "Copies": "1", "Who": "all", "Effect": "gain 2 people", "Picture": "settler-ship"}, {"Id": "V05", "Name": "Drifting Wreck", "Copies": "1", "Who": "all", "Effect": "gain 2 energy", "Picture": "drifting-wreck"}, {"Id": "V06", "Name": "New Blueprints", "Copies": "1", "Who": "all", "Effect": "draw 1", "Picture": "new-blueprints"}, {"Id": "V07", "Name": "Antitrust Audit", "Copies": "1", "Who": "leader", "Effect": "lose 2 people", "Picture": "antitrust-audit"}, {"Id": "V08", "Name": "Earth Subsidy", "Copies": "1", "Who": "last", "Effect": "gain 3 people", "Picture": "earth-subsidy"}, {"Id": "V09", "Name": "Hired Pirates", "Copies": "1", "Who": "unguarded", "Effect": "lose 2 energy", "Picture": "hired-pirates"}, {"Id": "V10", "Name": "Smear Campaign", "Copies": "1", "Who": "unguarded", "Effect": "lose 2 people", "Picture": "smear-campaign"}, {"Id": "V11", "Name": "Planted Bomb", "Copies": "1", "Who": "unguarded", "Effect": "toll 1 people", "Picture": "planted-bomb"}, {"Id": "V12", "Name": "Radiation Storm", "Copies": "1", "Who": "all", "Effect": "ban build", "Picture": "radiation-storm"}, {"Id": "V13", "Name": "Quarantine", "Copies": "1", "Who": "all", "Effect": "ban hire", "Picture": "quarantine"}, {"Id": "V14", "Name": "Eclipse", "Copies": "1", "Who": "all", "Effect": "ban energy", "Picture": "eclipse"}, {"Id": "V15", "Name": "Convoy Delayed", "Copies": "1", "Who": "all", "Effect": "ban supply", "Picture": "convoy-delayed"}, {"Id": "V16", "Name": "Security Strike", "Copies": "1", "Who": "all", "Effect": "ban guard", "Picture": "security-strike"}, {"Id": "V17", "Name": "Double Shift", "Copies": "1", "Who": "all", "Effect": "allow build", "Picture": "double-shift"}, {"Id": "V18", "Name": "Peak Output", "Copies": "1", "Who": "all", "Effect": "allow energy", "Picture": "peak-output"}, {"Id": "V19", "Name": "Corporate War", "Copies": "1", "Who": "all", "Effect": "steal 2 energy", "Picture": "corporate-war"}, {"Id": "V20", "Name": "Open Season", "Copies": "1", "Who": "all", "Effect": "steal 1 people", "Picture": "open-season"}], "heroes": [{"Id": "H01", "Name": "Guard", "Copies": "3", "Minimum bid": "5", "Effect": "guard", "Picture": "guard"}, {"Id": "H02", "Name": "Saboteur", "Copies": "2", "Minimum bid": "4", "Effect": "wreck", "Picture": "saboteur"}, {"Id": "H03", "Name": "Smuggler", "Copies": "2", "Minimum bid": "1", "Effect": "steal 3 energy", "Picture": "smuggler"}, {"Id": "H04", "Name": "Headhunter", "Copies": "2", "Minimum bid": "2", "Effect": "steal 2 people", "Picture": "headhunter"}, {"Id": "H05", "Name": "Spy", "Copies": "1", "Minimum bid": "1", "Effect": "steal card", "Picture": "spy"}, {"Id": "H06", "Name": "Power Engineer", "Copies": "1", "Minimum bid": "6", "Effect": "income 1 energy", "Picture": "power-engineer"}, {"Id": "H07", "Name": "Doctor", "Copies": "1", "Minimum bid": "7", "Effect": "income 1 people", "Picture": "doctor"}, {"Id": "H08", "Name": "Physicist", "Copies": "1", "Minimum bid": "6", "Effect": "boost 1", "Picture": "physicist"}, {"Id": "H09", "Name": "Quartermaster", "Copies": "1", "Minimum bid": "1", "Effect": "storage 1", "Picture": "quartermaster"}, {"Id": "H10", "Name": "Chief Architect", "Copies": "1", "Minimum bid": "6", "Effect": "dead end 2 energy", "Picture": "chief-architect"}, {"Id": "H11", "Name": "Foreman", "Copies": "1", "Minimum bid": "6", "Effect": "junction 1 people", "Picture": "foreman"}, {"Id": "H12", "Name": "Diplomat", "Copies": "1", "Minimum bid": "4", "Effect": "rebate 1", "Picture": "diplomat"}, {"Id": "H13", "Name": "Inventor", "Copies": "1", "Minimum bid": "1", "Effect": "draw 2", "Picture": "inventor"}, {"Id": "H14", "Name": "Investor", "Copies": "2", "Minimum bid": "1", "Effect": "gain 3 energy", "Picture": "investor"}, {"Id": "H15", "Name": "Pilot", "Copies": "2", "Minimum bid": "1", "Picture": "pilot"}, {"Id": "H16", "Name": "Reporter", "Copies": "2", "Minimum bid": "1", "Picture": "reporter"}]}');
CREATE TABLE pulse (
	name VARCHAR(32) NOT NULL, 
	until DOUBLE NOT NULL, 
	lost DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "pulse" VALUES('clocks',1.79822655254489135743e+09,0.0);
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
INSERT INTO "seat_keys" VALUES('885b4e740e2fbe8d324c91dd',0,0,'64d999771af12cb7f68c09d3a77f3a4084f9173af83ff0b60e783043685613c3','9a505334c01a0adbf26d02332151e13fadfe0ce2fa0baa91189031529a74d4bf','8c9adf72586e905b6728918f4d22d6d0');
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
INSERT INTO "seats" VALUES('885b4e740e2fbe8d324c91dd',0,'Zoë',NULL,0,'',0);
INSERT INTO "seats" VALUES('885b4e740e2fbe8d324c91dd',1,'Bo',NULL,0,'',0);
CREATE TABLE server_keys (
	purpose VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (purpose)
);
CREATE INDEX ix_game_tables_created ON game_tables (created);
CREATE INDEX ix_game_tables_deadline ON game_tables (deadline);
CREATE INDEX ix_game_tables_pending_since ON game_tables (pending_since);
CREATE INDEX ix_seat_keys_browser_digest ON seat_keys (browser_digest);
CREATE INDEX ix_alerts_due ON alerts (due);
COMMIT;
