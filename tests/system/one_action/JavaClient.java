// A whole match through OpenAPI Generator's Java client: java JavaClient URL
import bgrules.ApiClient;
import bgrules.ApiException;
import bgrules.api.FixedApi;
import bgrules.api.GamesApi;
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
    playMatch(new GamesApi(client));
    judgeInOwnNumbers(new FixedApi(client));
    readRefusal(client);
  }

  static void playMatch(GamesApi games) throws ApiException {
    byte[] seed = new byte[32];
    new SecureRandom().nextBytes(seed);
    DiceStream stream = new DiceStream().seed(HexFormat.of().formatHex(seed)).index(0);
    GameRequest request = new GameRequest().match(new Match().length(7));
    while (true) {
      NewGame game = games.startGame(request.frame(FRAME).stream(stream));
      Position position = game.getPosition();
      Awaiting awaiting = game.getAwaiting();
      FixedView fixed = game.getFixed();
      stream.index(game.getStreamIndex());
      while (awaiting != null) {
        ActionOutcome outcome = games.applyAction(new ActionRequest()
            .position(new PositionOrId(position))
            .player(awaiting.getPlayer())
            .action(decide(position.getCube(), fixed.getNext()))
            .frame(FRAME)
            .stream(stream));
        Result result = outcome.getResult();
        if (result != null && result.getMatchWinner() != null) {
          System.out.println("a match to " + result.getMatch().getLength() + " is won by " + result.getReason());
          return;
        }
        position = outcome.getPosition();
        awaiting = outcome.getAwaiting();
        fixed = outcome.getFixed();
        stream.index(outcome.getStreamIndex());
      }
      request = new GameRequest().previous(position);
    }
  }

  /** Double while the cube is centred, take, and play the first move that is offered. */
  static Action decide(Cube cube, FixedGraph graph) {
    if (graph != null) {
      List<FixedStepInput> steps = new ArrayList<>();
      FixedNode node = graph.getNodes().get(0);
      while (!node.getComplete()) {
        FixedEdge edge = node.getNext().get(0);
        steps.add(new FixedStepInput().from(edge.getFrom()).die(edge.getDie()));
        node = graph.getNodes().get(edge.getNode());
      }
      return new Action(new MoveAction().type(MoveAction.TypeEnum.MOVE).steps(steps));
    }
    if (cube.getOffer() != null) return new Action(new CubeAction().type(CubeActionType.TAKE));
    if (cube.getOwner() == null) return new Action(new CubeAction().type(CubeActionType.DOUBLE));
    return new Action(new RollAction().type(RollAction.TypeEnum.ROLL));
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
