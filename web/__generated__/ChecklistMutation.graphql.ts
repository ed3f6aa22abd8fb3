/**
 * @generated SignedSource<<96d865c69c8c2abb9c132990f1e0df69>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type DarkWebResultStepChangeInput = {
  id: string;
  isDone: boolean;
  step: string;
};
export type ChecklistMutation$variables = {
  input: DarkWebResultStepChangeInput;
};
export type ChecklistMutation$data = {
  readonly darkWebResultStepChange: {
    readonly risk: {
      readonly darkWebResult: {
        readonly " $fragmentSpreads": FragmentRefs<"Checklist_result">;
      } | null | undefined;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type ChecklistMutation = {
  response: ChecklistMutation$data;
  variables: ChecklistMutation$variables;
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
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "ChecklistMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "RiskPayload",
        "kind": "LinkedField",
        "name": "darkWebResultStepChange",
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
                    "name": "Checklist_result"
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
    "name": "ChecklistMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "RiskPayload",
        "kind": "LinkedField",
        "name": "darkWebResultStepChange",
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
                    "concreteType": "ChecklistStep",
                    "kind": "LinkedField",
                    "name": "checklist",
                    "plural": true,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "key",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "title",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "site",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "detail",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "isDone",
                        "storageKey": null
                      },
                      {
                        "kind": "ClientExtension",
                        "selections": [
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "__id",
                            "storageKey": null
                          }
                        ]
                      }
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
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
    "cacheID": "20411a9055eed84ed4a848e5ed0bd865",
    "id": null,
    "metadata": {},
    "name": "ChecklistMutation",
    "operationKind": "mutation",
    "text": "mutation ChecklistMutation(\n  $input: DarkWebResultStepChangeInput!\n) {\n  darkWebResultStepChange(input: $input) {\n    risk {\n      darkWebResult {\n        ...Checklist_result\n      }\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment Checklist_result on DarkWebResult {\n  checklist {\n    key\n    title\n    site\n    detail\n    isDone\n  }\n}\n"
  }
};
})();

(node as any).hash = "9075c756b6c49fbbf50e44f7ba84773f";

export default node;
