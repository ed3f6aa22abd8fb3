/**
 * @generated SignedSource<<bcce2d3c5144113a0261aa42d05942eb>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Safety = "PENDING" | "SAFE" | "UNSAFE";
export type DarkWebResultMarkInput = {
  id: string;
  note?: string | null | undefined;
  safety: Safety;
};
export type VerdictMutation$variables = {
  input: DarkWebResultMarkInput;
};
export type VerdictMutation$data = {
  readonly darkWebResultMark: {
    readonly risk: {
      readonly darkWebResult: {
        readonly " $fragmentSpreads": FragmentRefs<"Verdict_result">;
      } | null | undefined;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type VerdictMutation = {
  response: VerdictMutation$data;
  variables: VerdictMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isSafe",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "VerdictMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "RiskPayload",
        "kind": "LinkedField",
        "name": "darkWebResultMark",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Risk",
            "kind": "LinkedField",
            "name": "risk",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "DarkWebResult",
                "kind": "LinkedField",
                "name": "darkWebResult",
                "plural": false,
                "selections": [
                  {
                    "args": null,
                    "kind": "FragmentSpread",
                    "name": "Verdict_result"
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "VerdictMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "RiskPayload",
        "kind": "LinkedField",
        "name": "darkWebResultMark",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Risk",
            "kind": "LinkedField",
            "name": "risk",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "DarkWebResult",
                "kind": "LinkedField",
                "name": "darkWebResult",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "safety",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "AiAnalysis",
                    "kind": "LinkedField",
                    "name": "aiAnalysis",
                    "plural": false,
                    "selections": [
                      (v3/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "category",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "summary",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "model",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "AnalystVerdict",
                    "kind": "LinkedField",
                    "name": "analystVerdict",
                    "plural": false,
                    "selections": [
                      (v3/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "note",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "createdAt",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "concreteType": "User",
                        "kind": "LinkedField",
                        "name": "analyst",
                        "plural": false,
                        "selections": [
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "name",
                            "storageKey": null
                          },
                          (v4/*:: as any*/)
                        ],
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              (v4/*:: as any*/)
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "fa8221eb314ac6e041197267e12d1979",
    "id": null,
    "metadata": {},
    "name": "VerdictMutation",
    "operationKind": "mutation",
    "text": "mutation VerdictMutation(\n  $input: DarkWebResultMarkInput!\n) {\n  darkWebResultMark(input: $input) {\n    risk {\n      darkWebResult {\n        ...Verdict_result\n      }\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment Verdict_result on DarkWebResult {\n  safety\n  aiAnalysis {\n    isSafe\n    category\n    summary\n    model\n  }\n  analystVerdict {\n    isSafe\n    note\n    createdAt\n    analyst {\n      name\n      id\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "f94ffc7beb552fdc5c5830edd1913699";

export default node;
