#pragma once

#include "engine/learn/skill.h"

#include <QCoreApplication>
#include <QStringList>

namespace sowstone {

/// The rules in the players' words, put together from a game's mechanisms so that they hold for any rules.
/// Where those are as in a well-known game, a section has a sentence of its own in place of the general ones.
class RulesText {
    Q_DECLARE_TR_FUNCTIONS(RulesText)

public:
    /// The terminal is terse. The window says the same so that it can be read aloud to a child.
    enum class Wording : std::uint8_t { Plain, Terse };

    struct Section {
        QString title;
        QString text;
        std::optional<Topic> topic{}; ///< what a picture beside it should show
        QStringList sentences{};      ///< of `text`
        QString gist{};               ///< the heart of a long `text`, where that is too much for a game in hand
    };

    [[nodiscard]] static std::vector<Section> sections(const Rules& rules, Wording wording = Wording::Plain);
    /// Without the notes on notation and on names. The aim is the first.
    [[nodiscard]] static std::vector<Section> lessons(const Rules& rules);

    /// "2 or 3", or "2, 4, 6…".
    [[nodiscard]] static QString listOf(const Counts& counts);

private:
    RulesText(const Rules& rules, Wording wording)
        : m_rules(rules), m_all(rules.mechanisms()), m_wording(wording)
    {
    }

    /// Nothing is added for no sentences.
    void add(const QString& title, const QStringList& sentences, std::optional<Topic> topic = {});
    /// For the section that was added last.
    void sumUp(const QString& gist) { m_sections.back().gist = gist; }
    [[nodiscard]] QString worded(const QString& terse, const QString& plain) const
    {
        return m_wording == Wording::Terse ? terse : plain;
    }
    [[nodiscard]] QString relayUnlessCapture() const;
    [[nodiscard]] QString noEndlessMove() const;

    void addRulesOfPlay();
    void addAim();
    [[nodiscard]] bool sowsAsInOAnQuan() const;
    [[nodiscard]] QString lifting() const;
    void addSowing();
    [[nodiscard]] QStringList skips() const;
    [[nodiscard]] QStringList limitsOnLifting() const;
    void addOpening();
    void addRelays();
    void addNotes();

    // In capture_text.cpp.
    void addWaysToWinStones();
    void addHarvest();
    void addClaims();
    [[nodiscard]] QStringList limitsOnClaims() const;
    bool addKnownCapture(const CaptureRule& rule, Topic topic);
    void addCapture(const CaptureRule& rule, Topic topic);
    [[nodiscard]] static QStringList conditionsOf(const CaptureRule& rule);
    [[nodiscard]] static QStringList furtherTakings(const CaptureRule& rule);
    [[nodiscard]] static QString landingIn(Whose row);
    [[nodiscard]] static QString takingFrom(Whose row);
    void addAfterCapture();
    void addGrandSlam();
    void addMandarins();

    // In ending_text.cpp.
    void addFeedingAndPassing();
    void addRounds();
    [[nodiscard]] QString opener() const;
    void addEnd();
    [[nodiscard]] QString sweep() const;
    [[nodiscard]] QString knownEnds() const;
    [[nodiscard]] QStringList ends() const;
    [[nodiscard]] QString leftovers() const;
    [[nodiscard]] QString winner() const;
    [[nodiscard]] QStringList endsWithoutCounting() const;

    // In bao_text.cpp.
    void addBao();
    void addBaoNotation();

    const Rules& m_rules;
    const Mechanisms& m_all;
    Wording m_wording;
    std::vector<Section> m_sections;
};

} // namespace sowstone
