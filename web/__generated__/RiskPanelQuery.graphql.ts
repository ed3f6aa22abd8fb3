/**
 * @generated SignedSource<<5644f9cbb8ff8890562c765584d6089b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskPanelQuery$variables = {
  uuid: string;
};
export type RiskPanelQuery$data = {
  readonly risk: {
    readonly assetName: string | null | undefined;
    readonly details: {
      readonly additionalInformation: ReadonlyArray<{
        readonly label: string;
        readonly value: string;
      }>;
      readonly affectedAreas: ReadonlyArray<string>;
      readonly description: string;
    } | null | undefined;
    readonly isGuarded: boolean;
    readonly isWithheld: boolean;
    readonly type: {
      readonly uuid: string;
    } | null | undefined;
  } | null | undefined;
};
export type RiskPanelQuery = {
  response: RiskPanelQuery$data;
  variables: RiskPanelQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "uuid"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "uuid",
    "variableName": "uuid"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "assetName",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isGuarded",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isWithheld",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v6 = {
  "alias": null,
  "args": null,
  "concreteType": "RiskDetails",
  "kind": "LinkedField",
  "name": "details",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "description",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "affectedAreas",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "RiskFact",
      "kind": "LinkedField",
      "name": "additionalInformation",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "label",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "value",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "storageKey": null
},
v7 = {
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
    "name": "RiskPanelQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "Risk",
        "kind": "LinkedField",
        "name": "risk",
        "plural": false,
        "selections": [
          (v2/*:: as any*/),
          (v3/*:: as any*/),
          (v4/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "RiskType",
            "kind": "LinkedField",
            "name": "type",
            "plural": false,
            "selections": [
              (v5/*:: as any*/)
            ],
            "storageKey": null
          },
          (v6/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RiskPanelQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "Risk",
        "kind": "LinkedField",
        "name": "risk",
        "plural": false,
        "selections": [
          (v2/*:: as any*/),
          (v3/*:: as any*/),
          (v4/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "RiskType",
            "kind": "LinkedField",
            "name": "type",
            "plural": false,
            "selections": [
              (v5/*:: as any*/),
              (v7/*:: as any*/)
            ],
            "storageKey": null
          },
          (v6/*:: as any*/),
          (v7/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "91e5da374d903795964d81c597b4c7be",
    "id": null,
    "metadata": {},
    "name": "RiskPanelQuery",
    "operationKind": "query",
    "text": "query RiskPanelQuery(\n  $uuid: UUID!\n) {\n  risk(uuid: $uuid) {\n    assetName\n    isGuarded\n    isWithheld\n    type {\n      uuid\n      id\n    }\n    details {\n      description\n      affectedAreas\n      additionalInformation {\n        label\n        value\n      }\n    }\n    id\n  }\n}\n"
  }
};
})();

(node as any).hash = "e5c8ee38b4846a20132a451178249d37";

export default node;
