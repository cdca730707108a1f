#include "app/ui/people/profiles.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "engine/game/starts.h"

#include <QCollator>
#include <QQmlEngine>
#include <QSet>

namespace sowstone {

namespace {

/// The file may have been edited by hand.
QString clockIn(const QString& text)
{
    const auto control = parseTimeControl(text.toStdString());
    return control ? toQString(toString(*control)) : QString();
}

} // namespace

Profiles::Profiles(App& app) : m_app(app)
{
    const auto reload = [this] {
        const QString error = m_file.load();
        m_current = roster().current;
        take(error);
    };
    connect(&app, &App::restored, this, reload);
    connect(&app.overview(), &LibraryReader::answered, this, &Profiles::list);
    connect(app.settings(), &Settings::defaultRulesChanged, this, &Profiles::changed);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Profiles::list);
    reload();
}

Profiles* Profiles::create(QQmlEngine* engine, QJSEngine* /*scripts*/)
{
    return new Profiles(App::of(*engine));
}

Profiles& Profiles::of(QQmlEngine& engine)
{
    return *engine.singletonInstance<Profiles*>(qmlTypeId("Sowstone.App", 1, 0, "Profiles"));
}

QString Profiles::rules() const
{
    const auto last = readRules(person().rules);
    return last ? toQString(*last) : m_app.settings()->defaultRules();
}

void Profiles::setRules(const QString& rules)
{
    changeCurrent([rules](Person& one) { one.rules = rules; });
}

QString Profiles::computer() const
{
    return Player{.cpu = parseCpu(person().computer.toStdString()).value_or(Standing().evenOpponent())}
        .toString();
}

QString Profiles::clock() const
{
    return clockIn(person().clock);
}

QString Profiles::companion() const
{
    QStringList candidates =
        QStringList{person().companion} + m_names +
        QStringList{PlayerWords::defaultName(Side::North), PlayerWords::defaultName(Side::South)};
    candidates.removeIf([own = Player{.name = current()}](const QString& name) {
        return name.isEmpty() || own.isSameAs({.name = name});
    });
    return spelled(candidates.front());
}

QString Profiles::friendClock() const
{
    return clockIn(person().friendClock);
}

QString Profiles::freePicture() const
{
    QStringList taken;
    std::ranges::transform(m_names, std::back_inserter(taken),
                           [this](const QString& name) { return pictureOf(name); });
    return std::ranges::min(Roster::pictures(), {},
                            [&taken](const QString& picture) { return taken.count(picture); });
}

QString Profiles::problemOf(const QString& typed, const QString& name) const
{
    const auto named = Player::person(typed);
    if (!named || named->name.isEmpty()) {
        return named ? People::tr("A name cannot be empty.") : errorOf(named);
    }
    const QString known = spelled(named->name);
    if (!m_names.contains(known) || known == spelled(name)) {
        return {};
    }
    return (name.isEmpty()
                ? tr("%1 is here already. Choose them from the list, or type another name.")
                : People::tr("There is already a player called \"%1\". Merge the two if they are one person."))
        .arg(known);
}

QString Profiles::add(const QString& typed, const QString& picture)
{
    QString name = spelled(Player::person(typed).value_or(Player()).name);
    if (!name.isEmpty() && !m_names.contains(name)) {
        change([name, picture](Roster& people) { people.enrol(name).picture = picture; });
    }
    return name;
}

void Profiles::choose(const QString& name)
{
    if (spelled(name) != current()) {
        m_current = name;
        change([name](Roster& people) { people.choose(name); });
    }
}

void Profiles::markNameAsked()
{
    changeCurrent([](Person& one) { one.asksName = false; });
}

void Profiles::rename(const QString& name, const QString& typed, const QString& picture)
{
    const QString heir = Player::person(typed).value_or(Player()).name;
    if (const QString problem = problemOf(typed, name); !problem.isEmpty()) {
        emit edited(name, {}, problem);
    } else {
        handOver(name, heir, picture, [name, heir](People people) { return people.rename(name, heir); });
    }
}

void Profiles::merge(const QString& name, const QString& into)
{
    handOver(name, into, pictureOf(into), [name, into](People people) {
        return people.find(into) == 0 ? people.rename(name, into) : people.merge(name, into);
    });
}

void Profiles::remove(const QString& name)
{
    handOver(name, {}, {}, [name](People people) { return people.remove(name); });
}

void Profiles::noteGame(GameController* game)
{
    const QStringList seated = game->players().names();
    const bool isPaired = game->subject().kind == GameKind::Tournament;
    const bool sitsIn =
        std::ranges::any_of(seated, [this](const QString& name) { return spelled(name) == current(); });
    // Until anyone has been chosen or has done anything, whoever sits down first is playing.
    if (m_current.isEmpty() && !sitsIn && !isPaired && !seated.isEmpty() && person().progress == Progress() &&
        !hasPlayed()) {
        m_current = seated.front();
        change([name = m_current](Roster& people) { people.choose(name); });
    }
    const bool fixesName = m_current.isEmpty() && sitsIn;
    m_current = fixesName ? current() : m_current;
    // The rules of a tournament or of another machine's game are not this person's choice.
    change([fixesName, name = m_current,
            rules = isPaired || game->isRemote() ? person().rules : game->rules()](Roster& people) {
        if (fixesName) {
            people.fixDefaultName();
        }
        people.enrol(name).rules = rules;
    });
}

void Profiles::noteSetup(GameController* game)
{
    const StoredGame& stored = game->subject();
    if (stored.kind == GameKind::Coached) {
        changeCurrent([](Person& one) { one.coached = true; });
        return; // they did not choose this opponent
    }
    const int headStart = headStartOf(stored.game.rules(), stored.game.start(),
                                      stored.players().onlyPerson().value_or(Side::South));
    change([players = stored.players(), isFamily = stored.isFriendly(), headStart,
            clock = stored.clock ? toQString(toString(stored.clock->control)) : QString()](Roster& people) {
        for (const QString& name : players.names()) {
            const Player& other =
                players.south.isPerson() && players.south.name == name ? players.north : players.south;
            Person& one = people.enrol(name);
            if (other.cpu) {
                one.computer = other.toString();
                one.coached = false;
                one.familyAgainstComputer = isFamily;
                one.headStart = headStart;
            } else if (other.isPerson()) {
                one.companion = other.name;
                one.familyGame = isFamily;
            }
            (players.isPersonAgainstCpu() && !isFamily ? one.clock : one.friendClock) = clock;
        }
    });
}

void Profiles::noteSaved(GameController* game)
{
    if (game->gameId() != 0 && !game->session().isOver()) {
        change([id = game->gameId(), names = game->players().names() << m_current](Roster& people) {
            for (const QString& name : names) {
                people.enrol(name).lastGame = id;
            }
        });
    }
}

void Profiles::changeCurrent(const std::function<void(Person&)>& edit)
{
    change([name = m_current, edit](Roster& people) { edit(people.enrol(name)); });
}

const Person& Profiles::person() const
{
    static const Person newcomer;
    const Person* known = roster().find(m_current);
    return known != nullptr ? *known : newcomer;
}

QString Profiles::spelled(const QString& name) const
{
    if (m_names.contains(name)) {
        return name;
    }
    const auto known = std::ranges::find_if(m_names, [wanted = Player{.name = name}](const QString& other) {
        return wanted.isSameAs({.name = other});
    });
    return known == m_names.end() ? name : *known;
}

void Profiles::handOver(const QString& name, const QString& heir, const QString& picture,
                        const std::function<People::Edit(People)>& edit)
{
    const QString other =
        m_names.value(m_names.value(0) == spelled(name) ? 1 : 0); // for when nobody is left in the file
    const auto follow = [=, this](const People::Edit& done) {
        if (done) {
            m_current = spelled(name) == current() && !heir.isEmpty() ? heir : m_current;
            change([=](Roster& people) {
                people.handOver(name, heir);
                if (people.people.isEmpty() && !other.isEmpty()) {
                    people.choose(other);
                }
                if (!heir.isEmpty()) {
                    people.enrol(heir).picture = picture;
                }
            });
            emit m_app.library()->personRenamed(name, heir);
        }
        emit edited(name, heir, errorOf(done));
    };
    m_app.library()->write(
        this,
        [name, edit](Sql& sql) { return People(sql).find(name) == 0 ? People::Edit() : edit(People(sql)); },
        follow);
}

void Profiles::take(const QString& error)
{
    if (std::exchange(m_lastError, error) != error && !error.isEmpty()) {
        // Later, since the window may not be listening yet.
        QMetaObject::invokeMethod(this, [this, error] { emit m_app.notice(error); }, Qt::QueuedConnection);
    }
    // The person may have been renamed or removed, here or by another copy.
    const Person* known = roster().find(m_current);
    m_current = known != nullptr ? known->name : roster().current;
    list();
}

void Profiles::list()
{
    // The library's spelling comes first, since an earlier version's file has only small letters.
    QStringList all = m_app.overview().names();
    QSet<QString> keys;
    for (const QString& name : std::as_const(all)) {
        keys << Player{.name = name}.key() << Player{.name = name}.otherKey();
    }
    for (const Person& one : roster().people.isEmpty() ? QList{Person()} : roster().people) {
        if (const Player named{.name = Roster::shownName(one.name)};
            !keys.contains(named.key()) && !keys.contains(named.otherKey())) {
            all << named.name;
        }
    }
    std::ranges::sort(all, QCollator());
    if (std::exchange(m_names, all) != all) {
        emit namesChanged();
    }
    emit changed();
}

} // namespace sowstone
