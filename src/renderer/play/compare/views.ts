// What loads with the first comparison.
import './compare.css';

export { chooseSolutions } from './choose-dialog';
export { ComparisonView } from './comparison-view';
export { DifferenceList } from './difference-list';
