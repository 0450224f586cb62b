// A whole match through OpenAPI Generator's Java client: java JavaClient URL
import bgrules.ApiClient;
import bgrules.ApiException;
import bgrules.api.FixedApi;
import bgrules.api.GamesApi;
import bgrules.api.MatchesApi;
import bgrules.model.*;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

public class JavaClient {
  /** The app's opening array. */
  static final List<Integer> START = List.of(2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2);
  static final Frame FRAME = new Frame().start(START).firstPoint(0);

  public static void main(String[] arguments) throws Exception {
    ApiClient client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    playMatch(new MatchesApi(client));
    judgeInOwnNumbers(new FixedApi(client));
    readRefusal(client);
  }

  static void playMatch(MatchesApi matches) throws ApiException {
    byte[] random = new byte[32];
    new SecureRandom().nextBytes(random);
    String key = HexFormat.of().formatHex(random);
    MatchUpdate match = matches.startMatch(
        new MatchRequest().key(key).length(7).frame(FRAME).clock(new ClockSettings().reserve(600)));
    for (MatchView view = match.getView(); view.getAwaiting() != null; view = match.getView()) {
      match = matches.applyMessage(new MatchActionRequest()
          .key(key)
          .state(match.getState())
          .player(view.getAwaiting().getPlayer())
          .message(new MatchMessage().number(view.getNumber()).action(decide(view))));
    }
    Result result = match.getView().getResult();
    System.out.println("a match to " + result.getMatch().getLength() + " is won by " + result.getReason());
  }

  /** A player's client: double while the cube is centred, take, and play the first move. */
  static MatchAction decide(MatchView view) {
    if (view.getNext() != null) {
      List<FixedStepInput> steps = new ArrayList<>();
      List<MatchNode> nodes = view.getNext().getNodes();
      for (MatchNode node = nodes.get(0); !node.getNext().isEmpty(); ) {
        FixedEdge edge = node.getNext().get(0);
        steps.add(new FixedStepInput().from(edge.getFrom()).die(edge.getDie()));
        node = nodes.get(edge.getNode());
      }
      return new MatchAction(new MoveAction().type(MoveAction.TypeEnum.MOVE).steps(steps));
    }
    List<String> actions = view.getAwaiting().getActions();
    if (actions.contains("ready")) return new MatchAction(new ReadyAction().type(ReadyAction.TypeEnum.READY));
    if (actions.contains("take")) return new MatchAction(new CubeAction().type(CubeActionType.TAKE));
    if (view.getPosition().getCube().getOwner() == null) return new MatchAction(new CubeAction().type(CubeActionType.DOUBLE));
    return new MatchAction(new RollAction().type(RollAction.TypeEnum.ROLL));
  }

  static void judgeInOwnNumbers(FixedApi fixed) throws ApiException {
    CheckerCounts none = new CheckerCounts().black(0).white(0);
    for (int to : List.of(11, 5)) {
      FixedVerdict verdict = fixed.validateFixedMove(new FixedValidateRequest()
          .frame(FRAME)
          .board(new FixedBoard().points(START).bar(none).off(none))
          .turn(Player.BLACK)
          .dice(List.of(6, 5))
          .steps(List.of(new FixedStepInput().from(0).to(to))));
      if (verdict.getLegal()) {
        System.out.println("legal: " + verdict.getMove().getNotation());
      } else {
        System.out.println(verdict.getReason().getCode() + " at " + verdict.getReason().getFacts().getPoint());
      }
    }
  }

  static void readRefusal(ApiClient client) throws Exception {
    try {
      new GamesApi(client).applyAction(new ActionRequest()
          .position(new PositionOrId("4HPwATDgc/ABMA"))
          .player(Player.WHITE)
          .action(new Action(new CubeAction().type(CubeActionType.DOUBLE))));
    } catch (ApiException refusal) {
      Problem problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
      System.out.println(problem.getCode() + ": it is for " + problem.getFacts().getPlayer());
    }
  }
}
