/**
 * @generated SignedSource<<f5b938e6ccecb04998b72d2fa2384f0b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LeakFieldsBreachesQuery$variables = {
  search?: string | null | undefined;
};
export type LeakFieldsBreachesQuery$data = {
  readonly breaches: {
    readonly nodes: ReadonlyArray<{
      readonly title: string;
      readonly uuid: string;
    }>;
  } | null | undefined;
};
export type LeakFieldsBreachesQuery = {
  response: LeakFieldsBreachesQuery$data;
  variables: LeakFieldsBreachesQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "search"
  }
],
v1 = [
  {
    "fields": [
      {
        "kind": "Variable",
        "name": "search",
        "variableName": "search"
      }
    ],
    "kind": "ObjectValue",
    "name": "filter"
  },
  {
    "kind": "Literal",
    "name": "first",
    "value": 20
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "title",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "LeakFieldsBreachesQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "BreachConnection",
        "kind": "LinkedField",
        "name": "breaches",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Breach",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/)
            ],
            "storageKey": null
          }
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
    "name": "LeakFieldsBreachesQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "BreachConnection",
        "kind": "LinkedField",
        "name": "breaches",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Breach",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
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
    "cacheID": "370e42055670abea569c42ad7743f41a",
    "id": null,
    "metadata": {},
    "name": "LeakFieldsBreachesQuery",
    "operationKind": "query",
    "text": "query LeakFieldsBreachesQuery(\n  $search: String\n) {\n  breaches(first: 20, filter: {search: $search}) {\n    nodes {\n      uuid\n      title\n      id\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "062e9a36dccd091771882840431d29c0";

export default node;
