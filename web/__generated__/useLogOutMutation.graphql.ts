/**
 * @generated SignedSource<<5699b53fcc0606faa99ab6ebc2970331>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type useLogOutMutation$variables = Record<PropertyKey, never>;
export type useLogOutMutation$data = {
  readonly sessionDelete: {
    readonly __typename: "SessionDeletePayload";
  };
};
export type useLogOutMutation = {
  response: useLogOutMutation$data;
  variables: useLogOutMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "SessionDeletePayload",
    "kind": "LinkedField",
    "name": "sessionDelete",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "__typename",
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "useLogOutMutation",
    "selections": (v0/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "useLogOutMutation",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "cacheID": "6b1829dfd77e1b1095cecfd381f2d46e",
    "id": null,
    "metadata": {},
    "name": "useLogOutMutation",
    "operationKind": "mutation",
    "text": "mutation useLogOutMutation {\n  sessionDelete {\n    __typename\n  }\n}\n"
  }
};
})();

(node as any).hash = "abfb6327f0ce5d1d038cb2ef87fd69c2";

export default node;
