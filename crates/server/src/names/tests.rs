use super::{Commas, NameList};

fn read(text: &str) -> NameList {
    NameList::read(text, None).unwrap()
}

#[test]
fn a_list_reads_the_same_however_people_have_it() {
    for text in [
        "Ama Owusu\nKofi\nƐsi Badu",
        "\u{FEFF}\r\n Ama\u{A0} Owusu \r\n\r\n\u{200E}Kofi\rƐsi Badu\r\n\u{1A}",
        "Ama Owusu, Kofi, Ɛsi Badu",
        "Ama Owusu;Kofi;Ɛsi Badu;",
        "Ama Owusu, Kofi and Ɛsi Badu",
        "Ama Owusu, Kofi, and Ɛsi Badu",
        "Ama Owusu,\nKofi,\nƐsi Badu",
        "Ama Owusu\tKofi\tƐsi Badu",
        "\"Ama Owusu\", \"Kofi\", \"Ɛsi Badu\"",
        "\"Ama Owusu\"\n\"Kofi\"\n\"Ɛsi Badu\"",
        "1. Ama Owusu\n2) Kofi\n(3) Ɛsi Badu",
        "1.Ama Owusu\n02 - Kofi\n#3 Ɛsi Badu",
        "1.\tAma Owusu\n2.\tKofi\n3.\tƐsi Badu",
        "1. Ama Owusu 2. Kofi 3. Ɛsi Badu",
        "1. Ama Owusu, 2. Kofi, 3. Ɛsi Badu",
        "- Ama Owusu\n• Kofi\n* Ɛsi Badu",
        "\"Ama\nOwusu\"\nKofi\nƐsi Badu",
        "1,Ama Owusu\n2,Kofi\n3,Ɛsi Badu\n,\n",
        "1\tAma\tOwusu\n2\tKofi\t\n3\tƐsi\tBadu",
    ] {
        let list = read(text);
        assert_eq!((list.names.join("|").as_str(), list.left_out.len()), ("Ama Owusu|Kofi|Ɛsi Badu", 0), "{text:?}");
    }
}

#[test]
fn whatever_is_left_out_is_reported() {
    for (text, left_out) in [
        ("Name\nAma Owusu\nKofi", "Name"),
        ("Class 4\n\nPupils:\nAma Owusu\nKofi", "Class 4|Pupils:"),
        ("Girls:\nAma Owusu\nBoys:\nKofi\n17", "Girls:|Boys:|17"),
        ("No.\tFirst name\tSurname\tClass\n1\tAma\tOwusu\t4B\n2\tKofi\t\t4A", "No., First name, Surname, Class"),
        ("Club,,\nAge,Name,Form\n9,Ama Owusu,4B\n10,Kofi,4A\n19,,", "Club|Age, Name, Form|19"),
        ("Name,Age\nAma\tOwusu,9\nKofi,10; nearly 11\nTotal,19", "Name, Age|Total, 19"),
        ("Ama Owusu\t9\tama@example.org\nKofi\t10\t", "9|ama@example.org|10"),
    ] {
        let list = read(text);
        assert_eq!((list.names.join("|"), list.left_out.join("|")), ("Ama Owusu|Kofi".into(), left_out.into()));
    }
}

#[test]
fn commas_that_can_be_read_two_ways_are_flagged_and_the_organiser_chooses() {
    let register = "Owusu, Ama\nBadu, Ɛsi\nKofi";
    let list = read(register);
    assert_eq!((list.names.join("|").as_str(), list.commas), ("Owusu, Ama|Badu, Ɛsi|Kofi", Some(Commas::Within)));
    assert_eq!(NameList::read(register, Some(Commas::Between)).unwrap().names.len(), 5);
    let list = read("Ama, Kofi, Yaw\nƐsi, Abena");
    assert_eq!((list.names.len(), list.commas), (5, Some(Commas::Between)));
    let list = read("\"Owusu, Ama\"\n\"Badu, Ɛsi\"");
    assert_eq!((list.names.join("|").as_str(), list.commas), ("Owusu, Ama|Badu, Ɛsi", None));
}

#[test]
fn and_stands_between_people_wherever_commas_do() {
    for text in [
        "Ama, Kofi, Yaw,\nEsi and Kojo",
        "Ama, Kofi, Yaw\nEsi & Kojo",
        "Ama, Kofi,\nYaw, Esi and Kojo",
        "Ama,\nKofi,\nYaw,\nEsi and Kojo",
        "Ama, Kofi, Yaw, Esi,\nand Kojo",
        "Ama and Kofi, Yaw, Esi and Kojo",
    ] {
        assert_eq!(read(text).names, ["Ama", "Kofi", "Yaw", "Esi", "Kojo"], "{text:?}");
    }
}

#[test]
fn names_keep_what_belongs_to_them() {
    let names =
        ["Player 1", "2Face", "Anne-Marie O'Neil", "\"Junior\" Badu", "Ama and Kofi", "=SUM(A1)", "李明", "@ama"];
    assert_eq!(read(&names.join("\n")).names, names);
}

#[test]
fn a_name_given_twice_is_two_people_who_can_be_told_apart() {
    assert_eq!(read("Ama\nKofi\nama\nAma (2)\nAma").labels, ["Ama", "Kofi", "ama (2)", "Ama (2) (2)", "Ama (3)"]);
}

#[test]
fn a_long_name_or_list_is_refused_with_its_cause() {
    let refusal = |text: &str| NameList::read(text, None).unwrap_err().to_string();
    assert!(refusal(&format!("Ama\n\n{}", "x".repeat(41))).starts_with("line 3: 'xxx"));
    assert_eq!(read(&"Ama\n".repeat(200)).labels[199], "Ama (200)");
    assert!(refusal(&"Ama\n".repeat(201)).contains("at most 200"));
}

#[test]
fn at_most_a_thousand_lines_are_split_into_cells_and_blank_lines_never_are() {
    assert_eq!(read(&format!("Ama{}Kofi", "\n \n,,;\t\n".repeat(10_000))).names, ["Ama", "Kofi"]);
    assert_eq!(read(&"7\n".repeat(1000)).left_out.len(), 1000);
    assert!(NameList::read(&"7\n".repeat(1001), None).unwrap_err().to_string().contains("at most 1000 lines"));
}
