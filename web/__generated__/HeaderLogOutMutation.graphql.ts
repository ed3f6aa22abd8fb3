/**
 * @generated SignedSource<<0f124ed90575ccbf796ec9917660a70b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type HeaderLogOutMutation$variables = Record<PropertyKey, never>;
export type HeaderLogOutMutation$data = {
  readonly sessionDelete: {
    readonly __typename: "SessionDeletePayload";
  };
};
export type HeaderLogOutMutation = {
  response: HeaderLogOutMutation$data;
  variables: HeaderLogOutMutation$variables;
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
    "name": "HeaderLogOutMutation",
    "selections": (v0/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "HeaderLogOutMutation",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "cacheID": "a4b5ebe2459da2faa74056ce23ef1a0e",
    "id": null,
    "metadata": {},
    "name": "HeaderLogOutMutation",
    "operationKind": "mutation",
    "text": "mutation HeaderLogOutMutation {\n  sessionDelete {\n    __typename\n  }\n}\n"
  }
};
})();

(node as any).hash = "ce09024d98078f839b51139d0c20f76e";

export default node;
