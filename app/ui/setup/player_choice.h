#pragma once

#include "app/support/player.h"
#include "app/ui/people/opponent_ladder.h"

namespace sowstone {

/// One side of a new game. It keeps both a name and a difficulty, so that switching loses neither.
class PlayerChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// In the form that `Player::parse` reads.
    Q_PROPERTY(QString player READ player WRITE setPlayer NOTIFY changed)
    /// The command of the outside engine that plays for the computer, or empty. `player` is then its name.
    Q_PROPERTY(QString engine READ engine NOTIFY changed)
    Q_PROPERTY(bool computer MEMBER m_computer NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    /// Each is 0 unless the computer's strength is set that way.
    Q_PROPERTY(int level READ level NOTIFY changed)
    Q_PROPERTY(int depth READ depth WRITE setDepth NOTIFY changed)
    /// Whether the computer is to be `App.evenOpponent`, which is what any `cpu:rating=N` stands for here.
    Q_PROPERTY(bool matching READ isMatching NOTIFY changed)
    Q_PROPERTY(int maxDepth READ maxDepth CONSTANT)
    Q_PROPERTY(int maxLevel READ maxLevel CONSTANT)
    /// Who plays for the computer.
    Q_PROPERTY(sowstone::OpponentEntry opponent READ opponent NOTIFY changed)
    /// The rules whose levels it chooses among.
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY changed)
    /// Whether the levels have been measured under those.
    Q_PROPERTY(bool measured READ isMeasured NOTIFY changed)
    /// Whether the chosen player could be given a rating, but has none under those.
    Q_PROPERTY(bool unmeasured READ isUnmeasured NOTIFY changed)

public:
    explicit PlayerChoice(QObject* parent = nullptr);

    [[nodiscard]] QString player() const;
    void setPlayer(const QString& player);
    [[nodiscard]] QString engine() const { return m_computer && m_engine ? *m_engine->engine : QString(); }
    Q_INVOKABLE void chooseEngine(const QString& name, const QString& command);

    [[nodiscard]] int level() const
    {
        return !m_engine && m_cpu.kind == Cpu::Kind::Level ? offeredCpu().strength : 0;
    }
    [[nodiscard]] int depth() const { return !m_engine && m_cpu.kind == Cpu::Kind::Depth ? m_cpu.strength : 0; }
    void setDepth(int depth) { setCpu({Cpu::Kind::Depth, std::clamp(depth, 1, Cpu::maxDepth)}); }
    [[nodiscard]] bool isMatching() const { return !m_engine && m_cpu.kind == Cpu::Kind::Rating; }
    /// As `OpponentEntry::player`. It takes the place of any engine.
    Q_INVOKABLE void chooseComputer(const QString& player);
    [[nodiscard]] static int maxDepth() { return Cpu::maxDepth; }
    [[nodiscard]] static int maxLevel() { return Cpu::maxLevel; }
    [[nodiscard]] OpponentEntry opponent() const;

    [[nodiscard]] QString rules() const { return m_rules; }
    void setRules(const QString& rules);
    [[nodiscard]] bool isMeasured() const { return m_ladder.isMeasured(); }
    [[nodiscard]] bool isUnmeasured() const
    {
        return (level() > 0 || isMatching()) && !m_ladder.ratingOf(offeredCpu());
    }
    /// Call it when the computer has learned a game.
    Q_INVOKABLE void readLadder();

signals:
    void changed();

private:
    void setCpu(const Cpu& cpu);
    /// A level that these rules do not offer stands for the next below, and comes back under others.
    [[nodiscard]] Cpu offeredCpu() const;

    bool m_computer = false;
    QString m_name;
    QString m_rules;
    Ladder m_ladder = Ladder::of(Rules());
    Cpu m_cpu;
    std::optional<Player> m_engine;
};

} // namespace sowstone
