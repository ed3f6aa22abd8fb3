/**
 * @generated SignedSource<<0d72cf77f7ce129992dc80a82cdcd4e0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskScreenReadMutation$variables = {
  id: string;
};
export type RiskScreenReadMutation$data = {
  readonly riskReadChange: {
    readonly risks: ReadonlyArray<{
      readonly isRead: boolean;
    }>;
  };
};
export type RiskScreenReadMutation = {
  response: RiskScreenReadMutation$data;
  variables: RiskScreenReadMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
  }
],
v1 = [
  {
    "fields": [
      {
        "items": [
          {
            "kind": "Variable",
            "name": "ids.0",
            "variableName": "id"
          }
        ],
        "kind": "ListValue",
        "name": "ids"
      },
      {
        "kind": "Literal",
        "name": "isRead",
        "value": true
      }
    ],
    "kind": "ObjectValue",
    "name": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isRead",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "RiskScreenReadMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "RisksPayload",
        "kind": "LinkedField",
        "name": "riskReadChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Risk",
            "kind": "LinkedField",
            "name": "risks",
            "plural": true,
            "selections": [
              (v2/*:: as any*/)
            ],
            "storageKey": null
          }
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
    "name": "RiskScreenReadMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "RisksPayload",
        "kind": "LinkedField",
        "name": "riskReadChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Risk",
            "kind": "LinkedField",
            "name": "risks",
            "plural": true,
            "selections": [
              (v2/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "c879ab44b02d3e30b0b0d542fe581433",
    "id": null,
    "metadata": {},
    "name": "RiskScreenReadMutation",
    "operationKind": "mutation",
    "text": "mutation RiskScreenReadMutation(\n  $id: ID!\n) {\n  riskReadChange(input: {ids: [$id], isRead: true}) {\n    risks {\n      isRead\n      id\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "319a6e6a44437711b3041ca8cd14ac38";

export default node;
