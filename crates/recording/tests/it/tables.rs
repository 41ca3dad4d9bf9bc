//! States as tables, in the forms that spreadsheets and `printf` give.

use hangtime_recording::{Comparison, Recording, Verdict, is_table};

const RUN: &str = r#"{"game": "quake3", "world": [{"box": [-4096, -4096, -64, 4096, 4096, 0]}],
    "start": {"origin": [1200, 0, 24.125], "velocity": [-320, 0, 0]},
    "commands": [[8, 0, 0, 127, 0, 0], [8, 0, 0, 0, 0, 0]]}"#;
const CLEAN: &str = "step,ms,forward,right,up,pitch,yaw,x,y,z,vx,vy,vz,on_ground
1,8,0,0,127,0,0,1197.44,0,26.2594,-320,0,264,0
2,8,0,0,0,0,0,1194.8799,0,28.345798,-320,0,258,0
";
const BARE: &str = "1197.44,0,26.2594,-320,0,264,0\n1194.8799,0,28.345798,-320,0,258,0\n";

fn answered(table: &[u8]) -> Result<Recording, String> {
    let mut recording = Recording::read(RUN.as_bytes()).unwrap();
    recording
        .read_states(table)
        .map_err(|error| error.to_string())?;
    Ok(recording)
}

fn german(table: &str) -> String {
    table.replace(',', ";").replace('.', ",")
}

#[test]
fn the_table_that_is_written_is_read_back() {
    let recording = answered(CLEAN.as_bytes()).unwrap();
    assert_eq!(recording.to_csv().unwrap(), CLEAN);
    assert_eq!(
        recording.check(Comparison::default()),
        Verdict::Matches { steps: 2 }
    );
}

#[test]
fn other_forms_read_like_a_clean_table() {
    let (headings, rows) = CLEAN.split_once('\n').unwrap();
    let forms = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " , "),
        CLEAN.replace(',', "   "),
        CLEAN.replace(',', " | "),
        CLEAN.replace('\n', ",,\n"),
        CLEAN.replace(",0\n", ",FALSE\n").replace('-', "−"),
        CLEAN
            .replace("on_ground", "On ground")
            .replace("vx", "VX (units/s)"),
        CLEAN
            .replace("1197.44", "\"1,197.44\"")
            .replace("264", "2.640000e+02"),
        CLEAN
            .replace("-320", "-0x1.4p+8")
            .replace("264", "0x1.08p+8"),
        CLEAN.replace("\n1,", "\n0,").replace("\n2,", "\n1,"),
        CLEAN.replace("\n1,", "\n0,,,,,,,1200,0,24.125,-320,0,0,1\n1,"),
        german(CLEAN),
        format!("sep=;\n{}", german(CLEAN).replace("1197", "1.197")),
        german(CLEAN).replace("1197", "1\u{a0}197"),
        format!("My port, 3 May\n,,,\n\n{CLEAN}\n# the end\n,,,\n"),
        format!(
            "# {headings}\n{}",
            rows.replacen('\n', &format!("\n\n{headings}\n"), 1)
        ),
        format!("```\n{headings}\n,ms,,,,,,u,u,u,u/s,u/s,u/s,\n{rows}```"),
        rows.into(),
        BARE.into(),
        BARE.replace(',', " "),
        german(BARE),
        "note,on_ground,vz,vy,vx,z,y,x\n\"up, up\",0,264,0,-320,26.2594,0,1197.44\n\
         ,0,258,0,-320,28.345798,0,1194.8799"
            .into(),
    ];
    let clean = answered(CLEAN.as_bytes());
    for form in forms {
        assert_eq!(answered(form.as_bytes()), clean, "{form}");
        assert!(is_table(form.as_bytes()), "{form}");
    }
    let wide = format!("\u{feff}{CLEAN}");
    let wide: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(answered(&wide), clean);
    assert!(!is_table(RUN.as_bytes()));
}

#[test]
fn each_fault_has_its_line_and_cause() {
    for (table, message) in [
        (
            CLEAN.replace("258", "nan"),
            "line 3: vz is nan, but must be a finite number",
        ),
        (
            CLEAN.replace("\n2,", "\n\n\n2,").replace("258", ""),
            "line 5: the row has no vz",
        ),
        (
            CLEAN.replace(",vy", ",v"),
            "line 1: the headings lack the column vy",
        ),
        (
            CLEAN.replace("yaw", "x"),
            "line 1: the headings repeat the column x",
        ),
        (
            CLEAN.replace("\n2,", "\n3,"),
            "line 3: step is 3, but 2 comes next",
        ),
        (
            CLEAN.replace("2,8,", "2,16,"),
            "line 3: ms is 16, but the recording has 8",
        ),
        (
            CLEAN.replace("258,0", "258,2"),
            "line 3: on_ground is 2, but must be 0 or 1",
        ),
        (
            CLEAN.replace('.', ","),
            "line 2: the row has 16 values, but the table has 14",
        ),
        (
            "1,197;0;26;-320;0;264;0".into(),
            "line 1: the comma in 1,197 could mark decimals or",
        ),
        (
            BARE.replace('\n', ",1,2\n"),
            "a table of 9 columns needs headings",
        ),
        (
            "Segmentation fault".into(),
            "this is neither JSON nor a table",
        ),
        (
            CLEAN.to_owned() + &",".repeat(20_000),
            "line 4: it is longer than the limit",
        ),
        (RUN.into(), "line 1: a recording needs the key \"states\""),
    ] {
        let fault = answered(table.as_bytes()).unwrap_err();
        assert!(fault.starts_with(message), "{fault}");
    }
}

#[test]
fn of_an_answer_in_json_only_the_states_are_used() {
    let rows = BARE.trim().replace('\n', "], [");
    let answer = format!(r#"{{"rules": {{"gravity": 1}}, "commands": [], "states": [[{rows}]]}}"#);
    assert_eq!(answered(answer.as_bytes()), answered(CLEAN.as_bytes()));
}

#[test]
fn a_tables_damage_is_checked() {
    let file = include_bytes!("../../../suite/recordings/launches/rocket-jump-8ms.json");
    let measured = Recording::read(file).unwrap();
    let mut answer = measured.clone();
    answer.damage = None;
    answer
        .read_states(measured.to_csv().unwrap().as_bytes())
        .unwrap();
    assert_eq!(answer.damage, measured.damage);
}
