//! Korean particles, whose form depends on the last sound of the word or number before them.

/// Each particle after a consonant, and after a vowel.
const PARTICLES: [(&str, &str); 8] = [
    ("이", "가"),
    ("은", "는"),
    ("을", "를"),
    ("과", "와"),
    ("으로", "로"),
    ("이라", "라"),
    ("이므로", "므로"),
    ("이고", "고"),
];

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Vowel,
    /// ㄹ, which counts as a vowel before 로.
    Rieul,
    Consonant,
}

pub fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

fn ending(word: &str) -> Ending {
    const FINALS: u32 = 28;
    const RIEUL: u32 = 8;
    match word.chars().rev().find(|letter| letter.is_alphanumeric()) {
        Some(syllable) if is_hangul(syllable) => {
            match (u32::from(syllable) - u32::from('가')) % FINALS {
                0 => Ending::Vowel,
                RIEUL => Ending::Rieul,
                _ => Ending::Consonant,
            }
        }
        // As they are read aloud: 일, 칠, 팔, 엘, 알; 영 (or 십, 백, 천), 삼, 육, 엠, 엔.
        Some('1' | '7' | '8' | 'l' | 'L' | 'r' | 'R') => Ending::Rieul,
        Some('0' | '3' | '6' | 'm' | 'M' | 'n' | 'N') => Ending::Consonant,
        _ => Ending::Vowel,
    }
}

/// The form of `particle` that follows `word`, or `None` if it is no particle.
pub fn particle(word: &str, particle: &str) -> Option<&'static str> {
    let (hard, soft) =
        PARTICLES.into_iter().find(|forms| [forms.0, forms.1].contains(&particle))?;
    Some(match ending(word) {
        Ending::Vowel => soft,
        Ending::Rieul if soft == "로" => soft,
        Ending::Rieul | Ending::Consonant => hard,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_last_sound() {
        assert_eq!(particle("3000", "를"), Some("을"));
        assert_eq!(particle("(3,2)", "이"), Some("가"));
        assert_eq!(particle("2번 방", "로"), Some("으로"));
        assert_eq!(particle("17", "으로"), Some("로"));
        assert_eq!(particle("길", "는"), Some("은"));
    }
}
